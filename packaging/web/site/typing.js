// An unseen field that has the keyboard while the program takes free text, so that input methods and a tablet's keys work.
'use strict';

/// Returns the function by which the program says where its field is, or null if it has none.
function lendTyping(tell) {
    const field = Object.assign(document.createElement('textarea'), {id: 'typing', tabIndex: -1, spellcheck: false});
    document.body.append(field);
    const canvas = () => document.querySelector('canvas');
    let isWanted = false;

    function give(text, isFinal) {
        tell('composed', {text, isFinal});
        if (isFinal)
            field.value = '';
    }

    // All that is not composed goes to Qt as the key that it is. A paste comes as an event of its own.
    for (const type of ['keydown', 'keyup']) {
        field.addEventListener(type, event => {
            const isCommand = event.ctrlKey || event.metaKey;
            if (event.isComposing || event.keyCode === 229 || event.key === 'Dead' || (isCommand && event.key === 'v'))
                return;
            canvas().dispatchEvent(new KeyboardEvent(type, event));
            if (!(isCommand && 'cx'.includes(event.key)))
                event.preventDefault();
        });
    }
    field.addEventListener('compositionupdate', event => give(event.data, false));
    field.addEventListener('compositionend', event => give(event.data, true));
    field.addEventListener('input', event => event.inputType === 'insertText' && give(event.data, true));

    const take = () => isWanted && field.focus({preventScroll: true});
    addEventListener('pointerup', take);
    return place => {
        isWanted = place !== null;
        if (isWanted)
            Object.assign(field.style, {left: `${place.x}px`, top: `${place.y - 20}px`});
        else if (document.activeElement === field)
            canvas().focus();
        take();
    };
}
