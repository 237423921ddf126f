// What the program asks of the browser, and what the browser tells it. app/shell/browser/web_page.h is the other side.
'use strict';

/// `page` has the functions that the program calls. `listen` starts telling it of events.
function connectPage(program, refuseAddress) {
    let fileLimit = 0;
    let pastedText = null;
    let isUnsaved = false;
    let wasAsked = false;
    let hasLeft = false;
    let lastFile = null;

    function tell(event, value = null) {
        const texts = [event, JSON.stringify([value])].map(text => program.stringToNewUTF8(text));
        program._hearPage(...texts);
        texts.forEach(text => program._free(text));
    }

    /// Copies it into the program's own file system, in place of the one before.
    async function giveFile(file, event) {
        if (file.size > fileLimit)
            return tell('fileTooLarge', {name: file.name, size: file.size});
        const path = /^(-$|example:)/.test(file.name) ? './' + file.name : file.name;
        const bytes = await file.arrayBuffer().catch(() => null);
        if (lastFile && program.FS.analyzePath(lastFile).exists)
            program.FS.unlink(lastFile);
        if (bytes) // or it is a folder, and the program says that it cannot be opened
            program.FS.writeFile(path, new Uint8Array(bytes), {canOwn: true});
        lastFile = path;
        tell(event, path);
    }

    function setText(id, text) {
        const element = document.getElementById(id);
        if (element.textContent !== text)
            element.textContent = text;
    }

    const chooser = Object.assign(document.createElement('input'), {type: 'file', id: 'chooser', hidden: true});
    chooser.addEventListener('change', () => {
        if (chooser.files.length > 0)
            giveFile(chooser.files[0], 'answer');
        chooser.value = '';
    });
    document.body.append(chooser);

    const page = {
        address: () => location.href,
        isWindows: () => navigator.userAgent.includes('Windows'),
        refuseAddress,
        takeTextAt: lendTyping(tell),
        setFileLimit: bytes => fileLimit = bytes,
        chooseFile: () => chooser.click(),

        download(path) {
            const href = URL.createObjectURL(new Blob([program.FS.readFile(path)], {type: 'application/octet-stream'}));
            program.FS.unlink(path);
            Object.assign(document.createElement('a'), {href, download: path.replace(/^\.\//, '')}).click();
            setTimeout(() => URL.revokeObjectURL(href), 60000);
        },

        // The keys bring the text with them. Only the menu needs the user's permission.
        readClipboard() {
            Promise.resolve(pastedText ?? navigator.clipboard.readText()).then(text => tell('answer', text), () => {});
        },

        stored: key => storage.shared.read('annealscope.' + key),
        store: (key, value) => storage.shared.write('annealscope.' + key, value),
        ownWork: () => storage.own,
        nextLeftWork: () => storage.left.pop(),
        discardWork: key => storage.shared.write(key, null),

        keepWork(work, isModified) {
            isUnsaved = isModified;
            const isKept = 'experiment' in work && storage.keep(work);
            if (!isKept)
                storage.dropUnlessModified();
            if (hasLeft || !isModified)
                storage.dropSpare();
            return isKept;
        },

        setFullScreen(isFullScreen) {
            if (isFullScreen !== Boolean(document.fullscreenElement))
                (isFullScreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
        },

        announce({title, language, result, message}) {
            document.title = title;
            document.documentElement.lang = language;
            setText('status', result);
            setText('message', message);
        },
    };

    function listen() {
        // These come before Qt's own handlers, which lose a file's name and all after its first zero byte.
        const intercept = (type, handle) => addEventListener(type, handle, {capture: true});
        intercept('dragover', event => event.preventDefault());
        intercept('drop', event => {
            event.preventDefault();
            event.stopPropagation();
            const [file] = event.dataTransfer.files;
            file ? giveFile(file, 'fileGiven') : tell('textDropped', event.dataTransfer.getData('text/plain'));
        });
        intercept('paste', event => {
            event.preventDefault();
            const text = event.clipboardData.getData('text/plain');
            const [file] = event.clipboardData.files;
            // A spreadsheet adds a picture of the cells to their text.
            if (file && !(text && file.type.startsWith('image/'))) {
                event.stopPropagation();
                giveFile(file, 'fileGiven');
            } else if (event.target.id === 'typing') {
                event.stopPropagation();
                tell('composed', {text, isFinal: true});
            } else {
                pastedText = text;
                setTimeout(() => pastedText = null);
            }
        });

        document.addEventListener('visibilitychange', () => document.hidden && tell('leaving'));
        addEventListener('beforeunload', event => {
            tell('leaving');
            // Having stored the work is no reason not to ask: a private window erases it, and so may Safari.
            if (isUnsaved)
                event.preventDefault();
            // A browser asks only a user who has touched the page.
            wasAsked = isUnsaved && navigator.userActivation?.hasBeenActive !== false;
        });
        // Whoever was asked and still leaves has let the work go, so it is offered to nobody.
        addEventListener('pagehide', () => {
            hasLeft = wasAsked;
            if (hasLeft)
                storage.dropSpare();
        });
        addEventListener('pageshow', () => hasLeft = wasAsked = false);
        addEventListener('hashchange', () => location.reload());
        document.addEventListener('fullscreenchange', () => document.fullscreenElement || tell('leftFullScreen'));
    }

    return {page, listen};
}
