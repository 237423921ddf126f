// When the page asks before closing, and whose work it offers. It needs no build: node --test tests/platforms
'use strict';

const assert = require('node:assert/strict');
const {randomUUID} = require('node:crypto');
const {readFileSync} = require('node:fs');
const {join} = require('node:path');
const test = require('node:test');
const {runInNewContext} = require('node:vm');

const scripts = ['storage.js', 'page.js']
    .map(name => readFileSync(join(__dirname, '../../packaging/web/site', name), 'utf8')).join('\n');
const minute = 60 * 1000;

function newStore(room = Infinity) {
    const store = Object.create({
        getItem: key => store[key] ?? null,
        removeItem: key => delete store[key],
        setItem(key, text) {
            if (Object.values({...store, [key]: text}).join('').length > room)
                throw new Error('no room');
            store[key] = text;
        },
    });
    return store;
}

const newProfile = () => ({localStorage: newStore(), locks: new Set(), now: 1e12});
const newTab = room => ({sessionStorage: newStore(room), state: null});

/// Loads the page. As the program does, it stores its work whenever it is told that the user is leaving.
async function visit(profile, tab = newTab()) {
    const handlers = {};
    const addEventListener = (type, handle) => handlers[type] = handle;
    let lock = null;
    let work = {experiment: 'first screen', isModified: false};
    const keep = () => page.keepWork(work.experiment ? work : {}, work.isModified);
    const program = {stringToNewUTF8: text => text, _free() {}, _hearPage: event => event === 'leaving' && keep()};
    const {storage, connectPage} = runInNewContext(scripts + '; ({storage, connectPage})', {
        localStorage: profile.localStorage,
        sessionStorage: tab.sessionStorage,
        history: {state: tab.state, replaceState: state => tab.state = state},
        navigator: {locks: {
            query: async () => ({held: [...profile.locks].map(name => ({name}))}),
            request: async name => profile.locks.add(lock = name),
        }},
        crypto: {randomUUID},
        Date: {now: () => profile.now},
        document: {addEventListener, hidden: true, createElement: () => ({addEventListener() {}}), body: {append() {}}},
        addEventListener,
        lendTyping() {},
        lendFiles: () => ({}),
        location: {reload() {}},
    });
    await storage.open();
    const {page, listen} = connectPage(program, {});
    listen();
    return {
        page,
        hold(experiment, isModified = true) {
            work = {experiment, isModified};
            return keep();
        },
        asksBeforeLeaving() {
            let isAsked = false;
            handlers.beforeunload({preventDefault: () => isAsked = true});
            return isAsked;
        },
        crash: () => profile.locks.delete(lock),
        /// With no question, as on a phone.
        hide() {
            handlers.pagehide?.();
            handlers.visibilitychange();
            this.crash();
        },
        leave() {
            this.asksBeforeLeaving();
            this.hide();
        },
    };
}

test('closing asks exactly while there is unsaved work', async () => {
    const shown = await visit(newProfile());
    assert.equal(shown.asksBeforeLeaving(), false);
    assert.equal(shown.hold('answers'), true);
    assert.equal(shown.asksBeforeLeaving(), true);
    shown.hold('answers', false);
    assert.equal(shown.asksBeforeLeaving(), false);
});

for (const isModified of [true, false]) {
    test(`${isModified ? 'unsaved' : 'saved'} work survives a reload, and the next user gets none of it`, async () => {
        const profile = newProfile();
        const tab = newTab();
        const first = await visit(profile, tab);
        first.hold('Sato', isModified);
        first.leave();
        assert.deepEqual(Object.keys(profile.localStorage), []);
        assert.equal((await visit(profile)).page.nextLeftWork(), undefined);
        assert.equal((await visit(profile, tab)).page.ownWork().experiment, 'Sato');
    });
}

for (const end of ['crash', 'hide']) {
    test(`work that was not asked about (${end}) is offered for an hour, and then erased`, async () => {
        const profile = newProfile();
        const first = await visit(profile);
        first.hold('Sato');
        assert.equal((await visit(profile)).page.nextLeftWork(), undefined); // its tab is alive
        first[end]();
        profile.now += 59 * minute;
        assert.equal((await visit(profile)).page.nextLeftWork().experiment, 'Sato');
        profile.now += 2 * minute;
        assert.equal((await visit(profile)).page.nextLeftWork(), undefined);
        assert.deepEqual(Object.keys(profile.localStorage), []);
    });
}

test('whoever chose to stay is still covered against a crash', async () => {
    const profile = newProfile();
    const first = await visit(profile);
    first.hold('Sato');
    first.asksBeforeLeaving();
    first.crash();
    assert.equal((await visit(profile)).page.nextLeftWork().experiment, 'Sato');
});

test('the work of earlier pages gives way, and work that has no room says so', async () => {
    const profile = newProfile();
    const tab = newTab(200);
    const first = await visit(profile, tab);
    first.hold('a'.repeat(100), false);
    first.leave();
    tab.state = null; // a link is followed
    const second = await visit(profile, tab);
    assert.equal(second.page.ownWork(), null);
    assert.equal(second.hold('b'.repeat(100)), true);
    assert.equal(second.hold('c'.repeat(300)), false);
    second.leave();
    assert.equal((await visit(profile, tab)).page.ownWork().experiment[0], 'b');
});

test('with storage blocked the page runs, and asks', async () => {
    const shown = await visit({...newProfile(), localStorage: null}, {sessionStorage: null});
    assert.equal(shown.hold('answers'), false);
    assert.equal(shown.asksBeforeLeaving(), true);
});

test('erasing leaves nothing, whichever tab stored it, and does not ask again', async () => {
    const profile = newProfile();
    const other = await visit(profile);
    other.hold('earlier');
    const tab = newTab();
    const own = await visit(profile, tab);
    own.hold('mine');
    own.page.store('language', 'ja');
    profile.localStorage.setItem('course.login', '1');
    own.page.eraseAll();
    assert.equal(own.asksBeforeLeaving(), false);
    assert.deepEqual([Object.keys(profile.localStorage), Object.keys(tab.sessionStorage)], [['course.login'], []]);
});
