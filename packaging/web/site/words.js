// What the page itself says, before the program runs or when it cannot.
'use strict';

const words = {
    en: {
        loading: 'Loading…',
        oldBrowser: 'This browser cannot run AnnealScope. Please use a current Chrome, Edge, Firefox or Safari.',
        noGraphics: 'AnnealScope needs WebGL, which is switched off in this browser.',
        insecure: 'AnnealScope runs only from an address that starts with https://, or from localhost.',
        framed: 'AnnealScope cannot run inside another page.',
        noWorker: 'AnnealScope needs a service worker, which this browser does not allow here. Try an ordinary window, not a private one.',
        notLoaded: 'AnnealScope could not be loaded. Check the connection.',
        crashed: 'AnnealScope has stopped. Reloading brings back your work.',
        badLink: 'This link has a mistake.',
        ownTab: 'Open it in its own tab',
        withoutLink: 'Open AnnealScope without it',
        reload: 'Reload',
    },
    ja: {
        loading: '読み込んでいます…',
        oldBrowser: 'このブラウザーでは AnnealScope を実行できません。最新の Chrome、Edge、Firefox、Safari をお使いください。',
        noGraphics: 'AnnealScope には WebGL が必要ですが、このブラウザーでは無効になっています。',
        insecure: 'AnnealScope は、https:// で始まるアドレスか localhost からのみ実行できます。',
        framed: 'AnnealScope は、ほかのページの中では実行できません。',
        noWorker: 'AnnealScope には Service Worker が必要ですが、ここでは許可されていません。プライベートではない通常のウィンドウでお試しください。',
        notLoaded: 'AnnealScope を読み込めませんでした。接続を確認してください。',
        crashed: 'AnnealScope が停止しました。再読み込みすると作業が元に戻ります。',
        badLink: 'このリンクには誤りがあります。',
        ownTab: '新しいタブで開く',
        withoutLink: 'リンクの設定を使わずに開く',
        reload: '再読み込み',
    },
};
