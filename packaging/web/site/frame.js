// How the page behaves as a guest in a frame of another.
'use strict';

const frame = {
    isInOne: top !== self,
    query: new URLSearchParams(location.search),

    /// As the program is to see it. The picture may be longer than a link can be.
    address: () => location.href.replace(/(#.*)&picture=.*/, '$1'),

    /// The same experiment with the whole window around it.
    addressOfOwnTab() {
        const address = new URL(this.address());
        address.search = address.search.slice(1).split('&').filter(item => !/^(figure|controls|picture)=/.test(item)).join('&');
        return address.href;
    },

    /// Of this very experiment, or null. “Copy as embed” puts one into the address, and the site has those of the
    /// chapter's puzzles.
    picture(language) {
        const packed = location.hash.match(/&picture=([\w-]+)$/)?.[1];
        if (packed)
            return 'data:image/png;base64,' + packed.replaceAll('-', '+').replaceAll('_', '/');
        if (this.query.has('picture'))
            return ownAddress(this.query.get('picture'));
        const isAsBuiltIn = !location.hash && [...this.query.keys()].every(key => ['example', 'run', 'lang'].includes(key));
        return isAsBuiltIn ? `pictures/${encodeURIComponent(this.query.get('example') ?? 'standard')}-${language}.png` : null;
    },

    /// Until it is clicked, the keyboard and the wheel stay with the page around it. They go back when it loses the focus.
    /// The function that this returns takes them.
    yieldInput(claim) {
        const hold = isHeld => {
            for (const id of ['screen', 'typing'])
                document.getElementById(id).inert = !isHeld;
            claim.hidden = isHeld;
        };
        const take = () => {
            hold(true);
            document.querySelector('canvas')?.focus({preventScroll: true});
        };
        addEventListener('click', () => claim.hidden || take());
        addEventListener('blur', () => hold(false));
        hold(false);
        return take;
    },
};

/// Null unless it is on this site, so that a link cannot make the page ask anything of another.
function ownAddress(relative) {
    try {
        const address = new URL(relative, location);
        return address.origin === location.origin ? address.href : null;
    } catch {
        return null;
    }
}
