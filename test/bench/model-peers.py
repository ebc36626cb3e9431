"""The peers on Lexloom's model. `passages FILE` prints the CPU and clock seconds that a JSON list of texts takes to encode.
`keyphrases FILE` prints KeyBERT's keyphrases for a JSON Lines file, as `lexloom keyphrases --format jsonl` would."""
import json, sys, time

from sentence_transformers import SentenceTransformer

model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", device="cpu")
job, path = sys.argv[1:]
with open(path, encoding="utf-8") as file:
    items = json.load(file) if job == "passages" else [json.loads(line) for line in file]

if job == "passages":
    model.encode(items[:50])
    cpu, clock = time.process_time(), time.perf_counter()
    model.encode(items)
    print(time.process_time() - cpu, time.perf_counter() - clock)
else:
    from keybert import KeyBERT

    # All documents go in one call, which encodes each phrase once. Its default of single words would miss most keyphrases.
    texts = [f"{item.get('title', '')}\n{item['text']}" for item in items]
    stop_words = "english" if items[0].get("lang", "en") == "en" else None
    found = KeyBERT(model).extract_keywords(texts, keyphrase_ngram_range=(1, 2), stop_words=stop_words, top_n=10)
    for item, own in zip(items, found):
        print(json.dumps({"id": item["id"], "keyphrases": [{"phrase": p, "score": s} for p, s in own]}))
