import type { GlossaryPatterns } from '../language';

export const glossaryPatterns: GlossaryPatterns = {
  opensSentence: /(?:^|[,:;] )(?:an?|the(?: term)?)? ?["“‘']?$/i,
  defines:
    /^["”’']? ?(?:\([^)]*\) )?(?:(?:is|are) (?:an?|the)|(?:is|are|can be) (?:\w+ly )?(?:defined|understood) as|(?:shall )?means?|refers? to|denotes?|consists? of) /i,
  names: /\b(?:called|known as|termed|referred to as)(?: an?| the)? ?["“‘']?$/i,
  leadsToNarrower:
    /^[,(]? ?(?:such as|including|especially)(?: (?:[\p{L}-]+ ){0,2}[\p{L}-]+(?:,| and| or|, and|, or))*(?: an?| the)?$/iu,
  leadsToBroader: /^(?:\([^)]*\) )?(?:,? ?(?:and|or) other|(?:is|are) an?(?: (?:kind|type|form) of)?)$/i,
};
