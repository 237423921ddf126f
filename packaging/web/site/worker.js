// The service worker. It adds the headers that allow threads, and serves the copy that start.js keeps for use offline.
'use strict';

const folder = new URL('.', location).href;
const patienceInMilliseconds = 3000;

/// A file's address names its version, so its copy is always right. The page is asked for anew, to learn of a new one.
async function answer(request, isPage) {
    const copy = await caches.match(isPage ? folder : request, {cacheName: 'annealscope ' + folder, ignoreVary: true});
    if (copy && !isPage)
        return copy;
    const fresh = fetch(request);
    if (!copy)
        return fresh;
    const late = new Promise(resolve => setTimeout(resolve, patienceInMilliseconds, copy));
    return Promise.race([fresh.then(response => response.status < 400 ? response : copy, () => copy), late]);
}

function isolated(response) {
    if (response.status === 0) // a redirect, such as to a login
        return response;
    const headers = new Headers(response.headers);
    headers.set('Cross-Origin-Opener-Policy', 'same-origin');
    headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
    // Those two isolate a frame only if the page around it has them too. This one does it alone, where it is known.
    headers.set('Document-Isolation-Policy', 'isolate-and-require-corp');
    return new Response(response.body, {status: response.status, statusText: response.statusText, headers});
}

addEventListener('install', () => skipWaiting());
addEventListener('activate', event => event.waitUntil(clients.claim()));
addEventListener('fetch', event => {
    // A course's other pages may share the folder, and are left alone.
    const url = new URL(event.request.url);
    const isPage = event.request.mode === 'navigate' && [folder, folder + 'index.html'].includes(url.origin + url.pathname);
    if (isPage || (url.href.startsWith(folder) && url.searchParams.has('v')))
        event.respondWith(answer(event.request, isPage).then(isolated));
});
