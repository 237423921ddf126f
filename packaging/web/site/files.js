// Brings the user's files into the program's own file system.
'use strict';

/// `tell` sends the program an event.
function lendFiles(program, tell) {
    let limit = 0;
    let lastFile = null;
    let lastFolder = [];
    let folders = 0;

    const bytesOf = file => file.arrayBuffer().then(buffer => new Uint8Array(buffer), () => null);

    /// It takes the place of the one before.
    async function giveFile(file, event) {
        if (file.size > limit)
            return tell('fileTooLarge', {name: file.name, size: file.size});
        const path = /^(-$|example:)/.test(file.name) ? './' + file.name : file.name;
        const bytes = await bytesOf(file);
        if (lastFile && program.FS.analyzePath(lastFile).exists)
            program.FS.unlink(lastFile);
        if (bytes) // or the program says that it cannot be opened
            program.FS.writeFile(path, bytes, {canOwn: true});
        lastFile = path;
        tell(event, path);
    }

    /// For marking. Each entry is a path and its file. One that cannot be read, or that would take the whole past the
    /// limit, becomes a link to nothing, so that it still gets its row.
    async function giveFolder(entries, event) {
        lastFolder.splice(0).forEach(path => program.FS.unlink(path));
        const folder = `/handed-in/${++folders}`;
        program.FS.mkdirTree(folder);
        let room = limit;
        for (const [name, file] of entries.sort(([, first], [, second]) => (first?.size ?? 0) - (second?.size ?? 0))) {
            let path = `${folder}/${name}`;
            while (lastFolder.includes(path))
                path += '~';
            const bytes = file && (room -= file.size) >= 0 ? await bytesOf(file) : null;
            program.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            bytes ? program.FS.writeFile(path, bytes, {canOwn: true}) : program.FS.symlink('/nothing', path);
            lastFolder.push(path);
        }
        tell(event, folder);
    }

    async function filesUnder(entry) {
        if (entry.isFile)
            return [[entry.fullPath.slice(1), await new Promise(resolve => entry.file(resolve, () => resolve(null)))]];
        const reader = entry.createReader();
        const found = [];
        // A folder is listed in batches.
        for (let batch; (batch = await new Promise(resolve => reader.readEntries(resolve, () => resolve([])))).length;)
            found.push(...(await Promise.all(batch.map(filesUnder))).flat());
        return found;
    }

    function makeChooser(properties, take) {
        const chooser = Object.assign(document.createElement('input'), {type: 'file', hidden: true}, properties);
        chooser.addEventListener('change', () => {
            if (chooser.files.length > 0)
                take([...chooser.files]);
            chooser.value = '';
        });
        document.body.append(chooser);
        return () => chooser.click();
    }

    return {
        giveFile,
        setLimit: bytes => limit = bytes,
        chooseFile: makeChooser({id: 'chooser'}, ([file]) => giveFile(file, 'answer')),
        chooseFolder: makeChooser({id: 'folderChooser', webkitdirectory: true, multiple: true}, files =>
            giveFolder(files.map(file => [file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name, file]), 'answer')),

        /// One file is opened. Several, or a folder, are marked.
        async takeDropped({files: [...files], items: [...items]}) {
            const entries = items.map(item => item.webkitGetAsEntry?.()).filter(Boolean);
            if (entries.some(entry => entry.isDirectory))
                giveFolder((await Promise.all(entries.map(filesUnder))).flat(), 'folderGiven');
            else if (files.length > 1)
                giveFolder(files.map(file => [file.name, file]), 'folderGiven');
            else
                giveFile(files[0], 'fileGiven');
        },
    };
}
