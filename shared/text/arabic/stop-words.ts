import { fold } from '../fold';

const PRONOUN_ENDINGS = ['', 'ه', 'ها', 'هم', 'هما', 'هن', 'ك', 'كم', 'نا'];

/** These also take a pronoun: فيه, عليها. */
const WITH_PRONOUNS = `في من عن على إلى مع عند لدى بين بعد قبل حول خلال ضد دون فوق تحت أمام عبر نحو مثل غير كل بعض
  أن لأن لكن كأن لعل نفس`;

const PLAIN = `و ف ب ل ك ال أو أم ثم بل حتى إذ إذا لو لولا أما إما إلا كي لكي حيث حين حينما بينما عندما كما لما مما فيما
  عما كلما لذا لذلك كذلك هكذا منذ ضمن رغم سوى أي أية أيضا فقط جدا قد لقد لا لم لن ما ليس ليست سوف هل نعم يا
  أنا نحن أنت أنتم أنتما هو هي هم هما هن
  هذا هذه هذان هذين هاتان هاتين هؤلاء ذلك تلك ذاك أولئك هنا هناك هنالك الآن
  الذي التي الذين اللذان اللذين اللتان اللتين اللاتي اللواتي ماذا لماذا متى أين كيف كم
  كان كانت كانوا يكون تكون يكن تكن أصبح أصبحت صار تم يتم يمكن ذو ذا ذي ذات جميع كلا أكثر أقل آخر أخرى أحد إحدى عدة
  إلخ`;

/** These are a clitic and another word, and are listed for the sake of their keys. */
const JOINED = `بما بذلك فقد لي له لها لهم لهما لك لكم لنا بي به بها بهم بهما بك بنا أني أنني فهو فهي لهذا لهذه بهذا بهذه
  ففي فمن فلا فلم فكان لكل بكل بشكل بدون فإن بأن`;

/** Egyptian, Levantine, Gulf, Iraqi and Maghrebi, without those that are content words in the standard language. */
const DIALECT = `اللي إللي يلي ده دا دي دى هاد هادا هيدا هيدي هذي هذول هدول هاذا هاذي هيك كده كدا كدة جذي
  مش مو مب مهو مافي مافيش مفيش ماكو أكو إيه ايش إيش وش شو شنو ليه ليش فين وين منين إزاي ازاى شلون إمتى ايمتى مين كام قديش
  عشان علشان عشانك لسه لسا برضه برضو كمان بس أوي اوى كتير وايد بزاف هلق هلأ هسه دلوقتي دلوقت الحين
  إحنا نحنا إنتا إنتي إنتو إنتوا هما هنن بتاع بتاعة بتاعت بتوع ديال معايا معاك معاه معاها معاهم معانا معاكم
  ليا ليك ليها ليهم لينا ليكم بيه بيها بيهم بيك يعني زي اهو اهي يلا آه ايوه ايوا`;

const words = [
  ...WITH_PRONOUNS.split(/\s+/).flatMap((word) => PRONOUN_ENDINGS.map((ending) => word + ending)),
  ...`${PLAIN} ${JOINED} ${DIALECT}`.split(/\s+/),
];

/**
 * Arabic function words, folded, alone and after the conjunction و.
 * Published stop lists also hold content words such as الوقت (time) and مليار (billion).
 */
export const ARABIC_STOP_WORDS: ReadonlySet<string> = new Set(words.flatMap((word) => [word, `و${word}`]).map(fold));

/** The function words that are no more than a stem, folded. */
export const ARABIC_PARTICLES: ReadonlySet<string> = new Set(fold(`${WITH_PRONOUNS} ${PLAIN}`).split(/\s+/));

/** Folded function words that end in ى. With ي some are other words, as the name علي is. */
export const DOTTED_LOOKALIKES: ReadonlySet<string> = new Set(
  `${WITH_PRONOUNS} ${PLAIN}`
    .split(/\s+/)
    .flatMap((word) => (word.endsWith('ى') ? [fold(word), fold(`و${word}`)] : [])),
);
