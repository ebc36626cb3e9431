import { usualScript } from '../../text/scripts';
import { escapeText, escapeUTF8 } from 'entities';
import { PACKET_ELEMENT, parsePacket, type Packet } from '../../ratings/packet';

/** The built rating page. Fonts are WOFF2 in base 64. */
export interface PageParts {
  script: string;
  style: string;
  latinFont: string;
  arabicFont: string;
  /** The licences of all these. */
  notices: string;
}

const DATA_START = `<script type="application/json" id="${PACKET_ELEMENT}">`;

/** Stays in view wherever the script does not run. Some previews drop scripts without showing `noscript`. */
const HOW_TO_OPEN = {
  en: `<h1>Open this file in a browser</h1>
<p>You are seeing a preview, or scripts are turned off, so the terms cannot be shown.</p>
<ol>
<li>Save or download this file to your device.</li>
<li>Open the saved file with Chrome, Edge, Firefox or Safari. It needs no internet connection.</li>
<li>If your phone only shows this preview, open the file on a computer.</li>
</ol>`,
  ar: `<h1>افتح هذا الملف في متصفح</h1>
<p>ما تراه الآن معاينة للملف، أو أن تشغيل البرامج النصية معطَّل، ولذلك يتعذّر عرض المصطلحات.</p>
<ol>
<li>احفظ هذا الملف على جهازك أو نزِّله.</li>
<li>افتح الملف المحفوظ في متصفح مثل Chrome أو Edge أو Firefox أو Safari. لا حاجة إلى اتصال بالإنترنت.</li>
<li>إذا لم يعرض هاتفك سوى هذه المعاينة، فافتح الملف على حاسوب.</li>
</ol>`,
};

const fontFace = (family: string, font: string) =>
  `@font-face{font-family:'${family}';font-weight:100 900;src:url(data:font/woff2;base64,${font})}`;

async function hashSource(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
}

/** One HTML file that needs nothing else, and whose policy lets it load or send nothing. */
export async function writePacketPage(packet: Packet, { script, style, latinFont, arabicFont, notices }: PageParts) {
  // Without "<", no text can end the element that it stands in.
  const data = JSON.stringify(packet).replaceAll('<', '\\u003c');
  const isArabicScript = usualScript(packet.language) === 'Arab';
  const needsArabic = isArabicScript || /\p{sc=Arabic}/u.test(data);
  const fonts =
    fontFace('Inter Variable', latinFont) + (needsArabic ? fontFace('Noto Sans Arabic Variable', arabicFont) : '');
  const policy = [
    "default-src 'none'",
    `script-src ${await hashSource(script)}`,
    `style-src ${await hashSource(style + fonts)}`,
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="${packet.language}" dir="${isArabicScript ? 'rtl' : 'ltr'}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeUTF8(`${packet.study.name} – ${packet.annotator}`)}</title>
<!-- Made with Lexloom. Its licence, and those of its libraries and fonts, are at the end of this file. -->
<style>${style}${fonts}</style>
</head>
<body>
<div id="app"><main class="how-to-open">${HOW_TO_OPEN[packet.language]}</main></div>
${DATA_START}${data}</script>
<script>${script}</script>
<template id="licences">
${escapeText(notices)}</template>
</body>
</html>
`;
}

/** Takes the data out of a packet's page. Nothing in the page is run. */
export function readPacketPage(html: string, fileName: string): Packet {
  const start = html.indexOf(DATA_START);
  const data = start < 0 ? '' : html.slice(start + DATA_START.length, html.indexOf('</script>', start));
  return parsePacket(data, fileName);
}
