import { escapeUTF8 } from 'entities';

/** XML 1.0 has no way to write most control characters, half a surrogate pair, or these two. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

export const fitForXml = (text: string): string => text.replace(UNWRITABLE, '\ufffd');

export const escapeXml = (text: string): string => escapeUTF8(fitForXml(text));
