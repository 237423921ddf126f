// Preferences, and each tab's work, in the browser's own storage. Nothing leaves the computer.
'use strict';

const storage = {
    /// The name of this tab's work. It lives in the history, so a reload finds it and a new link does not.
    key: '',
    own: null,
    left: [],

    read(key) {
        try {
            return JSON.parse(localStorage.getItem(key));
        } catch {
            return null;
        }
    },

    /// False if there is no room, or if the user has blocked storage. Null removes.
    write(key, value) {
        try {
            value === null ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value));
            return true;
        } catch {
            return false;
        }
    },

    /// A tab holds a lock while it lives, which tells the others that its work is not theirs to offer.
    async open() {
        const prefix = 'annealscope.work.';
        const alive = (await navigator.locks.query()).held.map(lock => lock.name);
        const before = history.state?.work;
        this.own = before ? this.read(before) : null;
        this.key = before && !alive.includes(before) ? before : prefix + crypto.randomUUID();
        history.replaceState({work: this.key}, '');
        navigator.locks.request(this.key, () => new Promise(() => {}));

        const week = 7 * 24 * 3600 * 1000;
        for (const key of Object.keys(localStorage)) {
            if (!key.startsWith(prefix) || key === this.key || alive.includes(key))
                continue;
            const work = this.read(key);
            if (work?.isModified)
                this.left.push({...work, key});
            else if (!(work?.time > Date.now() - week && work.experiment.length < 100000)) // kept a while for Back
                this.write(key, null);
        }
        this.left.sort((first, second) => first.time - second.time);
    },
};
