// Checks the browser, loads the program and starts it.
'use strict';

(async () => {
    const element = id => document.getElementById(id);
    const wanted = new URLSearchParams(location.search).get('lang') ?? storage.shared.read('annealscope.language') ?? navigator.language;
    const language = document.documentElement.lang = wanted.startsWith('ja') ? 'ja' : 'en';
    const say = words[language];
    const {version, bytes} = document.documentElement.dataset;
    const versioned = name => `${name}?v=${version}`;
    let hasFailed = false;

    function fail(reason, remedy) {
        hasFailed = true;
        element('cover').hidden = false;
        element('progress').hidden = true;
        element('reason').textContent = reason;
        if (remedy)
            Object.assign(element('remedy'), {hidden: false}, remedy);
    }
    const reloading = {textContent: say.reload, href: '', onclick: () => (location.reload(), false)};

    /// Threads need two headers that a plain server does not send. The service worker adds them, from the next load on.
    async function isolate() {
        const registering = navigator.serviceWorker?.register('worker.js').catch(() => null);
        if (crossOriginIsolated)
            return true;
        if (!await registering || Date.now() - sessionStorage.getItem('annealscope.reloaded') < 1000)
            return fail(say.noWorker, reloading);
        await navigator.serviceWorker.ready;
        addEventListener('pagehide', () => sessionStorage.setItem('annealscope.reloaded', Date.now()));
        location.reload();
    }

    async function fetchProgram() {
        const response = await fetch(versioned('annealscope.pack'));
        if (!response.ok)
            throw new Error(`${response.url}: ${response.status}`);
        const copy = response.clone();
        let received = 0;
        const counter = new TransformStream({
            transform(chunk, out) {
                element('progress').value = (received += chunk.length) / bytes;
                out.enqueue(chunk);
            },
        });
        const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
        const headers = {'Content-Type': 'application/wasm'};
        return {copy, module: await WebAssembly.compileStreaming(new Response(unpacked, {headers}))};
    }

    function loadScript(src) {
        return new Promise((onload, onerror) =>
            document.head.append(Object.assign(document.createElement('script'), {src, onload, onerror})));
    }

    /// The page itself goes in after all that it needs, and only then does an older version go.
    async function keepForOffline(pack) {
        const folder = new URL('.', location).href;
        const cache = await caches.open('annealscope ' + folder);
        const needed = [...document.scripts].map(script => script.src).concat(versioned('annealscope.svg'));
        if ((await cache.match(folder))?.headers.get('X-Version') === version)
            return;
        await cache.put(versioned('annealscope.pack'), pack);
        await cache.addAll(needed);
        const text = await (await fetch(folder + 'index.html', {cache: 'no-cache'})).text();
        if (!text.includes(version))
            return;
        await cache.put(folder, new Response(text, {headers: {'Content-Type': 'text/html', 'X-Version': version}}));
        for (const request of await cache.keys()) {
            if (request.url !== folder && !request.url.endsWith(version))
                await cache.delete(request);
        }
    }

    // The shortest module that has vectors. Browsers had exceptions and gzip by the time that all had those.
    const vectors = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
    if (!isSecureContext || location.protocol === 'file:')
        return fail(say.insecure);
    if (!window.WebAssembly?.validate(vectors) || !WebAssembly.Exception || !window.DecompressionStream || !navigator.locks)
        return fail(say.oldBrowser);
    if (top !== self && !crossOriginIsolated)
        return fail(say.framed, {textContent: say.ownTab, href: location.href, target: '_blank'});

    element('reason').textContent = say.loading;
    try {
        if (!await isolate())
            return;
        const loading = Promise.all([fetchProgram(), loadScript(versioned('annealscope.js')), storage.open()]);
        if (!document.createElement('canvas').getContext('webgl'))
            return fail(say.noGraphics);
        const [{copy, module}] = await loading;

        const refuseAddress = reason =>
            fail(`${say.badLink} ${reason}`, {textContent: say.withoutLink, href: location.pathname});
        const crash = () => fail(say.crashed, reloading);
        addEventListener('error', event => event.error instanceof WebAssembly.RuntimeError && crash());
        let listen;
        await createQtAppInstance({
            qtContainerElements: [element('screen')],
            mainScriptUrlOrBlob: versioned('annealscope.js'),
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(module, imports).then(instance => receive(instance, module));
                return {};
            },
            preRun: [program => {
                program.FS.mkdir('/files');
                program.FS.chdir('/files');
                ({page: program.page, listen} = connectPage(program, refuseAddress));
            }],
            onAbort: crash,
        });
        listen();
        // Qt draws at the next frame.
        requestAnimationFrame(() => requestAnimationFrame(() => {
            element('cover').hidden = !hasFailed;
            performance.mark('first picture');
            keepForOffline(copy).catch(error => console.warn('The page is not kept for use offline.', error));
        }));
    } catch (error) {
        console.error(error);
        fail(say.notLoaded, reloading);
    }
})();
