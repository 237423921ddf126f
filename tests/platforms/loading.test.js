// How the page gets its isolation and its memory where a browser is slow to give them. It needs no build.
'use strict';

const assert = require('node:assert/strict');
const {readFileSync} = require('node:fs');
const {join} = require('node:path');
const test = require('node:test');
const {runInNewContext} = require('node:vm');

const script = readFileSync(join(__dirname, '../../packaging/web/site/loading.js'), 'utf8');

function load(browser) {
    return runInNewContext(script + '; ({isolate, reserveMemory})', {
        document: {documentElement: {dataset: {}}},
        console: {warn() {}},
        URL,
        location: {toString: () => 'https://example.org/'},
        ...browser,
    });
}

/// Loads the page for as long as it reloads itself, and gives the number of loads with the cause that it names.
async function outcomeOf({isolatesFromLoad = Infinity, hasWorker = true, isInFrame = false}) {
    const history = {state: null, replaceState: state => history.state = state};
    const registration = {update: async () => {}, active: {state: 'activated'}};
    for (let loads = 1; loads < 10; ++loads) {
        const cause = await new Promise(resolve => load({
            history,
            crossOriginIsolated: loads >= isolatesFromLoad,
            navigator: hasWorker ? {serviceWorker: {register: async () => registration}} : {},
            location: {toString: () => 'https://example.org/', reload: () => resolve('reloaded')},
        }).isolate(isInFrame).then(() => resolve('isolated'), error => resolve(error.cause)));
        if (cause !== 'reloaded')
            return `${loads} ${cause}`;
    }
}

test('the page reloads once at most, and then names the cause', async () => {
    assert.equal(await outcomeOf({isolatesFromLoad: 1}), '1 isolated');
    assert.equal(await outcomeOf({isolatesFromLoad: 2}), '2 isolated');
    assert.equal(await outcomeOf({}), '2 notIsolated');
    assert.equal(await outcomeOf({isInFrame: true}), '2 framed');
    assert.equal(await outcomeOf({hasWorker: false}), '1 noWorker');
});

test('memory that is refused is asked for again in halves', () => {
    const asked = (isModest, room) => {
        const sizes = [];
        const Memory = function ({maximum}) {
            if (sizes[sizes.push(maximum / 16) - 1] > room)
                throw new RangeError();
        };
        try {
            load({WebAssembly: {Memory}}).reserveMemory(isModest);
        } catch (error) {
            sizes.push(error.cause);
        }
        return sizes;
    };
    assert.deepEqual(asked(false, 600), [2048, 1024, 512]);
    assert.deepEqual(asked(true, 600), [512]);
    assert.deepEqual(asked(true, 100), [512, 256, 128, 'noMemory']);
});
