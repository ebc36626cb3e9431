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
  listDocuments: onCorpus(listDocuments),
  columnValues: onCorpus(columnValues),
  completeTerm: onCorpus(({ corpus }, { prefix, limit }) => completeTerm(corpus, prefix, limit)),
  concordance: onCorpus((context, request) => concordance(context, request)),
  termUsage: onCorpus((context, request) => termUsage(context, request)),
  readDocument: onCorpus(markedDocument),
} satisfies Handlers<typeof browseRequests>;
