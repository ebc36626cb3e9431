import { onText, type Handlers } from '../corpus/handlers';
import { columnValues } from './column-values';
import { completeTerm } from './completion';
import { concordance } from './concordance';
import { listDocuments } from './list-documents';
import { markedDocument } from './marked-document';
import type { browseRequests } from './requests';
import { summarise } from './summary';
import { termUsage } from './term-usage';

export const browseHandlers = {
  describeCorpus: onText(summarise),
  listDocuments: onText(listDocuments),
  columnValues: onText(columnValues),
  completeTerm: onText(({ corpus }, { prefix, limit }) => completeTerm(corpus, prefix, limit)),
  concordance: onText((context, request) => concordance(context, request)),
  termUsage: onText((context, request) => termUsage(context, request)),
  readDocument: onText(markedDocument),
} satisfies Handlers<typeof browseRequests>;
