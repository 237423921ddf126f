// Preferences, and each tab's work, in the browser's own storage. Nothing leaves the computer.
'use strict';

/// One of the browser's two stores, by its name. Even naming it throws if the user has blocked storage.
function storeNamed(name) {
    const attempt = (act, otherwise) => {
        try {
            return act(globalThis[name]);
        } catch {
            return otherwise;
        }
    };
    return {
        keys: () => attempt(store => Object.keys(store), []),
        read: key => attempt(store => JSON.parse(store.getItem(key)), null),
        /// False if there is no room, or no storage. Null removes.
        write: (key, value) => attempt(store => {
            value === null ? store.removeItem(key) : store.setItem(key, JSON.stringify(value));
            return true;
        }, false),
    };
}

/// A tab's work is kept where only that tab can read it, since the next student may use the same profile. Unsaved work
/// also has a spare copy where a later visit finds it, for the case that the tab ends before its user can be asked.
const storage = {
    shared: storeNamed('localStorage'),
    tab: storeNamed('sessionStorage'),
    prefix: 'annealscope.work.',
    /// Long enough to start a computer again during a class, and over by the next one.
    spareLifetime: 3600 * 1000,

    /// The name of this tab's work. It lives in the history, so a reload finds it and a new link does not.
    key: '',
    own: null,
    left: [],

    /// False if a reload would not bring it back.
    keep(work) {
        const write = () => this.tab.write(this.key, work);
        if (!write()) { // the work of this tab's earlier pages, which is kept for Back, gives way
            for (const key of this.tab.keys().filter(key => key.startsWith(this.prefix) && key !== this.key))
                this.tab.write(key, null);
            if (!write())
                return false;
        }
        this.shared.write(this.key, work.isModified ? {...work, time: Date.now()} : null);
        return true;
    },

    /// All that any tab has stored. The program's own copy for use offline holds nothing of the user's.
    erase() {
        for (const store of [this.shared, this.tab])
            store.keys().filter(key => key.startsWith('annealscope.')).forEach(key => store.write(key, null));
    },

    dropSpare() {
        this.shared.write(this.key, null);
    },

    /// Unsaved work stays, as it is better than none. Anything else would come back in place of the present work.
    dropUnlessModified() {
        if (!this.tab.read(this.key)?.isModified)
            this.tab.write(this.key, null);
    },

    /// A tab holds a lock while it lives, which tells the others that its work is not theirs to offer.
    async open() {
        // A frame that is denied storage is denied locks too.
        const alive = (await navigator.locks.query().catch(() => ({held: []}))).held.map(lock => lock.name);
        const before = history.state?.work;
        this.key = before && !alive.includes(before) ? before : this.prefix + crypto.randomUUID();
        history.replaceState({work: this.key}, '');
        navigator.locks.request(this.key, () => new Promise(() => {})).catch(() => {});

        for (const key of this.shared.keys().filter(key => key.startsWith(this.prefix) && !alive.includes(key))) {
            const work = this.shared.read(key);
            if (!work?.isModified || !(Math.abs(Date.now() - work.time) < this.spareLifetime))
                this.shared.write(key, null);
            else if (key !== this.key)
                this.left.push({...work, key});
        }
        this.left.sort((first, second) => first.time - second.time);
        this.own = before ? this.tab.read(before) ?? this.shared.read(before) : null;
    },
};
