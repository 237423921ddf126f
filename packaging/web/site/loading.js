// What the program needs before it can start: isolation, memory, and itself.
'use strict';

/// Thrown where the cause is known. `cause` is the name of its sentence in words.js.
class CannotStart extends Error {
    constructor(cause, detail = '') {
        super(detail, {cause});
    }
}

/// Threads need headers that a plain server does not send. The service worker adds them, from the next load on, so
/// this may reload the page and never return. The history remembers that, as storage may be denied, and it is done once.
async function isolate(isInFrame) {
    const {hasReloaded, ...state} = history.state ?? {};
    history.replaceState(state, '');
    // In a sandboxed frame even naming the worker throws.
    let wasServed = false;
    const registering = (async () => {
        wasServed = Boolean(navigator.serviceWorker.controller);
        return navigator.serviceWorker.register('worker.js');
    })().catch(() => null);
    if (crossOriginIsolated)
        return;
    const registration = hasReloaded ? null : await registering;
    if (!registration)
        throw new CannotStart(isInFrame ? 'framed' : hasReloaded && await registering ? 'notIsolated' : 'noWorker');
    // The worker that served this page may be an older one, with fewer headers.
    if (wasServed)
        await registration.update().catch(() => {});
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && !['activated', 'redundant'].includes(worker.state))
        await new Promise(resolve => worker.addEventListener('statechange', resolve, {once: true}));
    history.replaceState({...state, hasReloaded: true}, '');
    location.reload();
    await new Promise(() => {});
}

/// Shared memory has its greatest size set aside at once, and a phone or a tablet refuses much of that. So these, and
/// frames, of which a page may have many, ask for less; and whoever is refused asks for half.
function reserveMemory(isModest) {
    const pagesPerMegabyte = 16;
    for (let megabytes = isModest ? 512 : 2048; megabytes >= 128; megabytes /= 2) {
        try {
            return new WebAssembly.Memory({initial: 32 * pagesPerMegabyte, maximum: megabytes * pagesPerMegabyte, shared: true});
        } catch (error) {
            console.warn(`${megabytes} MB of memory were refused.`, error);
        }
    }
    throw new CannotStart('noMemory');
}

/// The site's own files, whose addresses name their version.
const site = {
    version: document.documentElement.dataset.version,
    folder: new URL('.', location).href,

    address(name) {
        return `${name}?v=${this.version}`;
    },

    openCache() {
        return caches.open('annealscope ' + this.folder);
    },

    async compile(response, showShare) {
        let received = 0;
        const counter = new TransformStream({
            transform(chunk, out) {
                showShare((received += chunk.length) / document.documentElement.dataset.bytes);
                out.enqueue(chunk);
            },
        });
        const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
        try {
            return await WebAssembly.compileStreaming(new Response(unpacked, {headers: {'Content-Type': 'application/wasm'}}));
        } catch (error) {
            throw new CannotStart(error instanceof WebAssembly.CompileError ? 'oldBrowser'
                : error instanceof RangeError ? 'noMemory' : 'notLoaded');
        }
    },

    /// Frames and tabs take turns, and each leaves a copy for the next, so the program is downloaded once.
    fetchProgram(showShare) {
        return new Promise((resolve, reject) => {
            const download = async () => {
                const address = this.address('annealscope.pack');
                const response = await fetch(address).catch(() => null);
                if (!response?.ok)
                    return reject(new CannotStart('notLoaded'));
                const copy = response.clone();
                resolve(this.compile(response, showShare));
                await this.openCache().then(async cache => await cache.match(address) ?? cache.put(address, copy)).catch(() => {});
            };
            navigator.locks.request('annealscope.download', download).catch(download);
        });
    },

    loadScript(name) {
        return new Promise((onload, reject) => document.head.append(Object.assign(document.createElement('script'),
            {src: this.address(name), onload, onerror: () => reject(new CannotStart('notLoaded'))})));
    },

    /// The page itself goes in after all that it needs, and only then does an older version go.
    async keepForOffline() {
        const cache = await this.openCache();
        const needed = [...document.scripts].map(script => script.src).concat(this.address('annealscope.svg'));
        if ((await cache.match(this.folder))?.headers.get('X-Version') === this.version)
            return;
        await cache.addAll(needed);
        const text = await (await fetch(this.folder + 'index.html', {cache: 'no-cache'})).text();
        const hasProgram = await navigator.locks.request('annealscope.download', () => cache.match(this.address('annealscope.pack')));
        if (!hasProgram || !text.includes(this.version))
            return;
        await cache.put(this.folder, new Response(text, {headers: {'Content-Type': 'text/html', 'X-Version': this.version}}));
        for (const request of await cache.keys()) {
            if (request.url !== this.folder && !request.url.endsWith(this.version))
                await cache.delete(request);
        }
    },

    /// A sheet or a problem that the link names, as its name and its bytes.
    async fetchFile(relative) {
        const address = ownAddress(relative);
        const response = address && await fetch(address, {mode: 'same-origin', cache: 'no-cache'}).catch(() => null);
        if (!response?.ok)
            throw new CannotStart('noFile', relative);
        return {name: './' + (relative.split(/[?#]/)[0].split('/').pop() || 'file'), bytes: new Uint8Array(await response.arrayBuffer())};
    },
};
