const CLASSES = {
  determiners: `a an the this that these those each every either neither some any no all both few many much more most
    less least several such other another own same enough`,
  pronouns: `i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself
    we us our ours ourselves they them their theirs themselves one ones who whom whose which what whoever whatever
    whichever someone somebody something anyone anybody anything everyone everybody everything nobody nothing none`,
  prepositions: `about above across after against along among amongst around as at before behind below beneath beside
    besides between beyond by despite down during except for from in inside into like near of off on onto out outside
    over per since through throughout till to toward towards under unless until up upon via versus vs with within without`,
  conjunctions: `and or but nor so yet if then else than because although though while whereas whether when whenever
    where wherever why how however therefore thus hence moreover furthermore otherwise thereby therein thereof whereby`,
  auxiliaries: `am is are was were be been being have has had having do does did doing done can cannot could may might
    must shall should will would ought get gets got getting`,
  contractions: `i'm i've i'll i'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's it'll we're we've
    we'll we'd they're they've they'll they'd that's there's here's what's who's let's isn't aren't wasn't weren't hasn't
    haven't hadn't don't doesn't didn't can't couldn't won't wouldn't shouldn't mustn't ain't y'all
    im ive youre theyre thats whats isnt arent wasnt dont doesnt didnt cant couldnt wont wouldnt aint yall gonna wanna gotta`,
  adverbs: `not very too also just only even still already again ever never always often here there now quite rather
    really almost once yes etc e.g. i.e. eg ie et al`,
  shorthand: `rt u ur ya s t n`,
};

/** English function words. Published stop lists also hold content words such as "system" and "research". */
export const ENGLISH_STOP_WORDS: ReadonlySet<string> = new Set(Object.values(CLASSES).join(' ').split(/\s+/));
