// What the program asks of the browser, and what the browser tells it. app/shell/browser/web_page.h is the other side.
'use strict';

/// `page` has the functions that the program calls. `listen` starts telling it of events.
function connectPage(program, {address, linkedFile, refuseAddress}) {
    let isErased = false;
    let pastedText = null;
    let isUnsaved = false;
    let wasAsked = false;
    let hasLeft = false;

    function tell(event, value = null) {
        const texts = [event, JSON.stringify([value])].map(text => program.stringToNewUTF8(text));
        program._hearPage(...texts);
        texts.forEach(text => program._free(text));
    }

    function setText(id, text) {
        const element = document.getElementById(id);
        if (element.textContent !== text)
            element.textContent = text;
    }

    const files = lendFiles(program, tell);

    const page = {
        address: () => address,
        linkedFile: () => linkedFile,
        isWindows: () => navigator.userAgent.includes('Windows'),
        refuseAddress,
        takeTextAt: lendTyping(tell),
        setFileLimit: files.setLimit,
        chooseFile: files.chooseFile,
        chooseFolder: files.chooseFolder,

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

        eraseAll() {
            isErased = true;
            isUnsaved = false;
            storage.erase();
            // The address may hold work too.
            history.replaceState(null, '', location.pathname);
            location.reload();
        },

        keepWork(work, isModified) {
            if (isErased)
                return true;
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
            const dropped = event.dataTransfer;
            dropped.files.length > 0 ? files.takeDropped(dropped) : tell('textDropped', dropped.getData('text/plain'));
        });
        intercept('paste', event => {
            event.preventDefault();
            const text = event.clipboardData.getData('text/plain');
            const [file] = event.clipboardData.files;
            // A spreadsheet adds a picture of the cells to their text.
            if (file && !(text && file.type.startsWith('image/'))) {
                event.stopPropagation();
                files.giveFile(file, 'fileGiven');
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
