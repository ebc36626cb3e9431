import { formatCount } from '../ui/counts';
import type { Words } from './english';

// Digits stay as they are on the keys. A count follows a label, so that no noun has to agree with it.
const minutes = new Intl.NumberFormat('ar-u-nu-latn', { style: 'unit', unit: 'minute', unitDisplay: 'long' });
/** Keeps a name or a term in another script from reordering the sentence around it. */
const isolated = (text: string) => `\u2068${text}\u2069`;
const quoted = (text: string) => `«${isolated(text)}»`;

export const arabic: Words = {
  direction: 'rtl',
  defaults: {
    instructions: (topic) => `ما مدى ملاءمة هذا المصطلح لمعجم موضوعه «${topic}»؟`,
    keyphraseInstructions: 'ما مدى تعبير هذه العبارة عن موضوع الوثيقة؟',
    scale: { low: 'غير ملائم إطلاقًا', high: 'ملائم تمامًا' },
    tupleInstructions: (topic) => `أيّ هذه المصطلحات أقوى دلالةً على «${topic}»، وأيّها أضعف؟`,
    tupleEnds: { low: 'الأضعف', high: 'الأقوى' },
    categoryInstructions: {
      term: 'إلى أي فئة ينتمي هذا المصطلح؟',
      hit: 'إلى أي فئة ينتمي المصطلح المظلَّل كما ورد في هذه الجملة؟',
      document: 'إلى أي فئة تنتمي هذه الوثيقة؟',
    },
  },

  rating: 'التقييم',
  progressLabel: 'المصطلحات المقيَّمة',
  progress: (done, total) => `المُنجَز: ${formatCount(done)} من ${formatCount(total)}`,
  timeLeft: (count) => (count < 1 ? 'بقي أقل من دقيقة' : `المتبقي: ${minutes.format(count)} تقريبًا`),
  practice: (place, total) => `تدريب ${place} من ${total}: هذا التقييم لا يُحتسب`,
  practiceOver: 'انتهى التدريب: تُحتسب التقييمات من الآن',
  examples: 'أمثلة',
  noExamples: 'لا توجد أمثلة لهذا المصطلح.',
  document: 'الوثيقة',
  notInText: 'لم ترد هذه العبارة في النص بلفظها.',
  veil: { title: 'تنبيه بشأن المحتوى', show: 'إظهار', showAll: 'إظهار الكل مؤقتًا', blur: 'حجب الأمثلة' },
  scale: (low, high) => `تقييمك، من 0 (${low}) إلى 10 (${high})`,
  digitKeys: 'للتقييم',
  tenKey: 'للدرجة 10',
  dontKnow: 'لا أعرف',
  comment: 'تعليق',
  commentHint: 'تعليق (اختياري)',
  back: 'السابق',
  next: 'التالي',
  saved: (rating, term) => `حُفظ تقييم ${quoted(term)}: ${rating ?? 'لا أعرف'}`,
  meantTen: (term) => `ضغطت 1 ثم 0. هل قصدت منح ${quoted(term)} الدرجة 10؟`,
  meantZero: (term) => `لمنح ${quoted(term)} صفرًا، اضغط 0 مرة أخرى.`,
  makeTen: 'نعم، الدرجة 10',
  answerSaved: 'حُفظت الإجابة',
  tooEarly: 'جاءت إجابتك قبل ظهور هذه الشاشة فلم تُحتسب. أجب مرة أخرى.',
  pick: (end) => `اختر الآن: ${isolated(end)}`,
  categories: 'الفئات',
  noCategory: 'لا شيء مما سبق',
  confirm: 'حفظ ومتابعة',

  allRated: 'اكتمل التقييم',
  thanks: 'شكرًا لك. حُفظت تقييماتك، وما زال بإمكانك الرجوع وتعديل أيٍّ منها.',
  review: 'المراجعة من البداية',
  finish: 'إنهاء',

  packetFor: (annotator, round) => `المقيِّم: ${isolated(annotator)}${round > 1 ? `، الجولة ${round}` : ''}`,
  steps: {
    scale: (total) => [
      `قيِّم المصطلحات واحدًا تلو الآخر بدرجة من 0 إلى 10، وعددها ${formatCount(total)}.`,
      'انقر الرقم أو اضغط مفتاحه، وللدرجة 10 اضغط المفتاح T (حرف الفاء).',
    ],
    'best-worst': (total) => [
      `ستظهر لك مجموعات من أربعة مصطلحات، وعددها ${formatCount(total)}. اختر في كل مجموعة أكثرها انطباقًا على السؤال، ثم أقلّها.`,
      'انقر الأول ثم الثاني، أو اضغط مفتاحيهما من 1 إلى 4.',
    ],
    categories: (total) => [
      `صنِّف العناصر واحدًا تلو الآخر، وعددها ${formatCount(total)}. اختر «لا شيء مما سبق» إذا لم تناسبها أي فئة.`,
      'انقر الفئة أو اضغط مفتاحها.',
    ],
  },
  lastSteps: [
    'اختر «لا أعرف» إذا تعذّر عليك الحكم. يمكنك الرجوع وتعديل أي إجابة.',
    'عند الانتهاء، احفظ ملف التقييمات وأرسله. لا ترسل هذه الصفحة أي شيء من تلقاء نفسها.',
  ],
  keepsProgress:
    'يحفظ هذا المتصفح تقدّمك، فيمكنك التوقف والعودة إلى هذا الملف لاحقًا. قبل نقله أو تنزيله من جديد أو تغيير المتصفح، احفظ ملف التقييمات ثم تابع منه.',
  cannotKeep: 'يتعذّر على هذا المتصفح حفظ تقدّمك. احفظ ملف التقييمات قبل إغلاق هذه الصفحة.',
  start: 'بدء التقييم',
  resume: 'متابعة التقييم',
  instructions: 'التعليمات',
  close: 'إغلاق الحزمة',
  saveFile: 'حفظ ملف التقييمات',
  fileSaved: (name) => `حُفظ الملف باسم ${isolated(name)}`,
  downloadAsked: (name) =>
    `طُلب من المتصفح تنزيل الملف ${isolated(name)}. تحقّق من وجوده في التنزيلات، فإن لم تجده فاسمح بالتنزيل وأعد المحاولة.`,
  resumeFromFile: 'المتابعة من ملف تقييمات',
  resumed: (count) => (count > 0 ? `عدد التقييمات المستعادة من الملف: ${formatCount(count)}.` : 'ليس في الملف جديد.'),
  notRatings: (file) => `الملف ${isolated(file)} ليس ملف تقييمات محفوظًا من هذه الحزمة.`,
  otherPacket: (file, study, whose) => `الملف ${isolated(file)} يخص حزمة أخرى: ${quoted(study)} (${whose}).`,
  sendTo: (recipient) =>
    `شكرًا لك. بقيت خطوة واحدة: احفظ ملف التقييمات وأرسله إلى ${recipient ? isolated(recipient) : 'مَن أرسل إليك هذه الحزمة'}.`,
};
