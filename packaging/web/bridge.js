// Linked into the program: the function by which app/shell/browser/web_page.cpp calls the page.
addToLibrary({
    callPage__deps: ['$UTF8ToString', '$stringToNewUTF8'],
    callPage: (name, values) =>
        stringToNewUTF8(JSON.stringify([Module['page'][UTF8ToString(name)](...JSON.parse(UTF8ToString(values)))])),
});
