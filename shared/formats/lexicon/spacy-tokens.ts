import type { Matching } from '../../matcher/matching';
import { goesInside, slotsOf } from '../../matcher/slots';
import { starredWordsOf, withoutStars } from '../../text/stars';
import { ENGLISH_STOP_WORDS } from '../../text/english/stop-words';
import { isUnspaced, tokenize } from '../../text/tokenize';

/** What spaCy's Matcher asks of one token. */
export type TokenPattern = Record<string, unknown>;

/** To Lexloom "wind turbine" and "wind-turbine" are the same words. To spaCy the hyphen is a token. */
const OPTIONAL_HYPHEN = { ORTH: '-', OP: '?' };
const OPTIONAL_HASH = { ORTH: '#', OP: '?' };
const ANY_WORD = { IS_PUNCT: false, IS_SPACE: false };
const REGEX_SIGN = /[\\^$.*+?()[\]{}|]/g;
const MOST_PATTERNS = 32;

/** Where spaCy's English tokeniser cuts text without spaces, by its rules for prefixes, suffixes and infixes. */
const CUT = new RegExp(
  [
    String.raw`(?<=^[$£€#([{"“<*_]+)|(?=[#%)\]}"”>*_,;:!?]+$)|(?<=\p{Ll}{2})(?=\.$)`,
    String.raw`(?=(?:[nN]['’][tT]|(?<![nN])['’](?:[sSdDmM]|re|ve|ll|RE|VE|LL)?|(?<=[nN])['’](?:[sSdD]|re|ve|ll)?)$)|(?<=^[yY]['’])`,
    String.raw`(?<=\d)(?=(?:[kmcnµ]?m|[kmµ]?g|[kmgtKMGT][bB]|[TGMKt]|ha|in|ft|yd|lb|oz|mph|kmh)$)`,
    String.raw`(?<=[\p{L}\d])(?=[-–—~:<>=\/]\p{L})|(?<=[\p{L}\d][-–—~:<>=\/])(?=\p{L})|(?<=\d)(?=[-+*^]\d)|(?<=\d[-+*^])(?=\d)`,
    String.raw`(?=\p{So})|(?<=\p{So})`,
  ].join('|'),
  'u',
);
/** The words that it cuts though they have no apostrophe: cannot, gonna, dont, youre. */
const RUN_TOGETHER =
  /^(c['’]m)(on)$|^(can|gon|got|ai|ca|wo|sha|are|is|was|were|do|does|did|has|have|had|[cw]ould|should|must|might|may|need|ought|dare)(not|na|ta|nt|ve)(ve)?$|^(i|you|s?he|it|we|they|th(?:at|is|ere|ese|ose)|wh(?:o|at|en|ere|y)|how|y)(d|ll|ve|re|s|m|all)(ve|a)?$/i;

/** The ways in which spaCy may cut a word or a run of marks. A wrong one is harmless, as its tokens must touch. */
function cutsOf(word: string): string[][] {
  const pieces = word.split(CUT).filter(Boolean);
  const own: string[] = [];
  let end = 0;
  tokenize(word, (token, start) => {
    own.push(word.slice(end, start), token);
    end = start + token.length;
  });
  const apart = (piece: string) => RUN_TOGETHER.exec(piece)?.slice(1).filter(Boolean) ?? piece;
  // A lone capital keeps the full stop after it, as an initial does.
  const stopped = /(?<!\p{L})\p{Lu}$/u.test(word) ? [pieces.with(-1, `${pieces[pieces.length - 1]}.`)] : [];
  const isPlain = /^\p{L}+(?:-\p{L}+)*$/u.test(word);
  return [
    pieces,
    pieces.flatMap(apart),
    RUN_TOGETHER.test(word) ? [apart(word)].flat() : [],
    ...stopped,
    ...(isPlain ? [] : [[word], own.filter(Boolean)]),
  ].filter((cut) => cut.length > 0);
}

function tokenOf(text: string, isCased: boolean, { starBefore = false, starAfter = false }): TokenPattern {
  const written = isCased ? text : text.toLowerCase();
  const field = isCased ? 'ORTH' : 'LOWER';
  if (starBefore || starAfter)
    return {
      [field]: { REGEX: `${starBefore ? '' : '^'}${written.replace(REGEX_SIGN, '\\$&')}${starAfter ? '' : '$'}` },
    };
  return { [field]: /['’]/.test(text) ? { IN: ["'", '’'].map((mark) => written.replace(/['’]/g, mark)) } : written };
}

/** The patterns that find a spelling however spaCy cuts it. Text without spaces is left for spaCy to cut. */
export function patternsOf(spelling: string, rules: Partial<Matching> = {}): (TokenPattern[] | string)[] {
  const slots = slotsOf(spelling, rules);
  if (slots.length === 0) return [];
  if (isUnspaced(spelling)) return [withoutStars(spelling)];
  const cased = slots
    .filter(({ capitals, text }) =>
      capitals === 'stopWord' ? ENGLISH_STOP_WORDS.has(text.toLowerCase()) : capitals !== 'any',
    )
    .map(({ text }) => text);
  const isCased = (piece: string) => cased.some((text) => text.includes(piece) || piece.includes(text));
  const isInside = goesInside(spelling, rules);

  let patterns: TokenPattern[][] = [[]];
  starredWordsOf(spelling).forEach((word, i, words) => {
    const starBefore = word.starBefore || (isInside && i === 0);
    const starAfter = word.starAfter || (isInside && i === words.length - 1);
    const text = word.text.replace(/^#(?=\p{L})/u, '');
    const joins = i > 0 && /[\p{L}\p{N}]$/u.test(words[i - 1].text) && /^[\p{L}\p{N}]/u.test(word.text);
    const before = [...(joins ? [OPTIONAL_HYPHEN] : []), ...(text === word.text ? [] : [OPTIONAL_HASH])];
    const opensWithHyphen = starBefore && text.startsWith('-');
    const endsInHyphen = starAfter && text.endsWith('-');
    const core = text.slice(Number(opensWithHyphen), endsInHyphen ? -1 : undefined);
    const choices = cutsOf(core).map((pieces) => {
      const isJoint = (at: number) =>
        pieces[at] === '-' &&
        /[\p{L}\p{N}]$/u.test(pieces[at - 1] ?? '') &&
        /^[\p{L}\p{N}]/u.test(pieces[at + 1] ?? '');
      const tokens = pieces.map((piece, at) => {
        if (isJoint(at)) return OPTIONAL_HYPHEN;
        const isLast = at === pieces.length - 1;
        const stars = {
          starBefore: starBefore && at === 0 && !opensWithHyphen,
          starAfter: starAfter && isLast && !endsInHyphen,
        };
        return { ...tokenOf(piece, isCased(piece), stars), ...(!isLast && !isJoint(at + 1) && { SPACY: false }) };
      });
      const hyphen = { ORTH: '-', SPACY: false };
      return [
        ...before,
        ...(opensWithHyphen ? [ANY_WORD, hyphen] : []),
        ...tokens,
        ...(endsInHyphen ? [hyphen, ANY_WORD] : []),
      ];
    });
    const distinct = [...new Map(choices.map((choice) => [JSON.stringify(choice), choice])).values()];
    patterns = patterns.flatMap((pattern) => distinct.map((choice) => [...pattern, ...choice])).slice(0, MOST_PATTERNS);
  });
  return patterns;
}
