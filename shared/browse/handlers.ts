import { onCorpus, type Handlers } from '../corpus/handlers';
import { columnValues } from './column-values';
import { completeTerm } from './completion';
import { concordance } from './concordance';
import { listDocuments } from './list-documents';
import { markedDocument } from './marked-document';
import type { browseRequests } from './requests';
import { summarise } from './summary';
import { termUsage } from './term-usage';

export const browseHandlers = {
  describeCorpus: onCorpus(({ corpus }) => summarise(corpus)),
  listDocuments: onCorpus(({ corpus }, request) => listDocuments(corpus, request)),
  columnValues: onCorpus(columnValues),
  completeTerm: onCorpus(({ corpus }, { prefix, limit }) => completeTerm(corpus, prefix, limit)),
  concordance: onCorpus(({ corpus }, { term, limit, order }) => concordance(corpus, term, limit, order)),
  termUsage: onCorpus((context, { term }) => termUsage(context, term)),
  readDocument: onCorpus(({ corpus }, { document, term, start }) => markedDocument(corpus, document, term, start)),
} satisfies Handlers<typeof browseRequests>;
