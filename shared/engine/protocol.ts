import type { z } from 'zod';
import { browseHandlers } from '../browse/handlers';
import { browseRequests } from '../browse/requests';
import { analysisHandlers } from '../dictionary/analysis/handlers';
import { analysisRequests } from '../dictionary/analysis/requests';
import { dictionaryHandlers } from '../dictionary/handlers';
import { dictionaryRequests } from '../dictionary/requests';
import { evaluationHandlers } from '../evaluation/handlers';
import { evaluationRequests } from '../evaluation/requests';
import { taggingHandlers } from '../formats/tagged/handlers';
import { taggingRequests } from '../formats/tagged/requests';
import { graphHandlers } from '../graph/handlers';
import { graphRequests } from '../graph/requests';
import { keyphraseHandlers } from '../keyphrases/handlers';
import { keyphraseRequests } from '../keyphrases/requests';
import { lexiconHandlers } from '../lexicon/handlers';
import { matchingHandlers } from '../lexicon/matching/handlers';
import { matchingRequests } from '../lexicon/matching/requests';
import { lexiconRequests } from '../lexicon/requests';
import { ratingHandlers } from '../ratings/handlers';
import { ratingRequests } from '../ratings/requests';
import { terminologyHandlers } from '../terminology/handlers';
import { terminologyRequests } from '../terminology/requests';
import { fileRequests, type FileResults } from './file-requests';

/** What each call takes. Terms travel as people see them, never as ids or keys. */
export const requests = {
  ...browseRequests,
  ...dictionaryRequests,
  ...analysisRequests,
  ...evaluationRequests,
  ...taggingRequests,
  ...matchingRequests,
  ...graphRequests,
  ...keyphraseRequests,
  ...lexiconRequests,
  ...ratingRequests,
  ...terminologyRequests,
  ...fileRequests,
};

/** The answers to all but the calls on files, which a host brings along. */
export const handlers = {
  ...browseHandlers,
  ...dictionaryHandlers,
  ...analysisHandlers,
  ...evaluationHandlers,
  ...taggingHandlers,
  ...matchingHandlers,
  ...graphHandlers,
  ...keyphraseHandlers,
  ...lexiconHandlers,
  ...ratingHandlers,
  ...terminologyHandlers,
};

type Results = FileResults & { [Name in keyof typeof handlers]: Awaited<ReturnType<(typeof handlers)[Name]>> };

export type CallName = keyof typeof requests;
export type Request<Name extends CallName> = z.input<(typeof requests)[Name]>;
export type Result<Name extends CallName> = Results[Name];
