// Checks the browser, and starts the program or says why it cannot.
'use strict';

(async () => {
    const element = id => document.getElementById(id);
    const wanted = frame.query.get('lang') ?? storage.shared.read('annealscope.language') ?? navigator.language;
    const language = document.documentElement.lang = wanted.startsWith('ja') ? 'ja' : 'en';
    const say = words[language];
    let hasFailed = false;

    function fail(reason, remedy) {
        hasFailed = true;
        element('cover').hidden = false;
        element('progress').hidden = element('claim').hidden = true;
        element('reason').textContent = reason;
        if (remedy)
            Object.assign(element('remedy'), {hidden: false}, remedy);
        // The picture looks like the program, and so is clicked.
        element('picture').onclick = () => element('remedy').click();
    }
    const reloading = {textContent: say.reload, href: '', onclick: () => (location.reload(), false)};
    const ownTab = {textContent: say.ownTab, href: frame.addressOfOwnTab(), target: '_blank'};
    const withoutLink = {textContent: say.withoutLink, href: location.pathname};

    function showPicture(src) {
        Object.assign(element('picture'), {src, alt: say.picture, onload() {
            this.hidden = false;
            element('cover').classList.add('pictured');
        }});
    }

    function checkBrowser() {
        // The shortest module that has vectors. Browsers had exceptions and gzip by the time that all had those.
        const vectors = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
        // A frame is insecure if the page around it is, whatever its own address.
        if (!isSecureContext || location.protocol === 'file:')
            throw new CannotStart(frame.isInOne && location.protocol === 'https:' ? 'framed' : 'insecure');
        if (!window.WebAssembly?.validate(vectors) || !WebAssembly.Exception || !window.DecompressionStream || !navigator.locks)
            throw new CannotStart('oldBrowser');
    }

    async function waitToBeAsked() {
        const start = Object.assign(element('start'), {hidden: false, textContent: say.start});
        Object.assign(element('remedy'), {hidden: false}, ownTab);
        element('progress').hidden = true;
        await new Promise(resolve => start.onclick = element('picture').onclick = resolve);
        start.hidden = element('remedy').hidden = true;
        element('progress').hidden = false;
    }

    async function run(wasAsked) {
        element('reason').textContent = say.loading;
        const loading = Promise.all([
            site.fetchProgram(share => element('progress').value = share),
            frame.query.has('file') ? site.fetchFile(frame.query.get('file')) : null,
            site.loadScript('annealscope.js'),
            storage.open(),
        ]);
        if (!document.createElement('canvas').getContext('webgl'))
            throw new CannotStart('noGraphics');
        const wasmMemory = reserveMemory(frame.isInOne || navigator.maxTouchPoints > 1);
        const [module, file] = await loading;

        const crash = () => fail(say.crashed, reloading);
        addEventListener('error', event => event.error instanceof WebAssembly.RuntimeError && crash());
        let listen;
        let takeInput;
        await new Promise((resolve, reject) => createQtAppInstance({
            wasmMemory,
            qtContainerElements: [element('screen')],
            mainScriptUrlOrBlob: site.address('annealscope.js'),
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(module, imports).then(instance => receive(instance, module), reject);
                return {};
            },
            preRun: [program => {
                program.FS.mkdir('/files');
                program.FS.chdir('/files');
                if (file)
                    program.FS.writeFile(file.name, file.bytes, {canOwn: true});
                const refuseAddress = reason => fail(`${say.badLink} ${reason}`, withoutLink);
                ({page: program.page, listen} = connectPage(program, {address: frame.address(), linkedFile: file?.name, refuseAddress}));
                if (frame.isInOne)
                    takeInput = frame.yieldInput(Object.assign(element('claim'), {textContent: say.claim}));
            }],
            onAbort: crash,
        }).then(() => resolve(), reject));
        listen();
        if (wasAsked && document.hasFocus())
            takeInput();
        // Qt draws at the next frame.
        requestAnimationFrame(() => requestAnimationFrame(() => {
            element('cover').hidden = !hasFailed;
            performance.mark('first picture');
            site.keepForOffline().catch(error => console.warn('The page is not kept for use offline.', error));
        }));
    }

    try {
        const picture = frame.isInOne && frame.picture(language);
        if (picture)
            showPicture(picture);
        checkBrowser();
        await isolate(frame.isInOne);
        // An article may have many figures, and each would take a tab's memory.
        const isFigure = frame.isInOne && frame.query.has('figure');
        if (isFigure)
            await waitToBeAsked();
        await run(isFigure);
    } catch (error) {
        console.error(error);
        const cause = error instanceof CannotStart ? error.cause : error instanceof RangeError ? 'noMemory' : 'notStarted';
        const canBeRetried = !['insecure', 'oldBrowser'].includes(cause);
        fail(`${say[cause]} ${cause === 'noMemory' ? '' : error.message}`.trim(),
            cause === 'noFile' ? withoutLink : frame.isInOne ? ownTab : canBeRetried && reloading);
    }
})();
