"""Times gensim's skip-gram on a file of sentences, with the settings of Lexloom's, and prints CPU and clock seconds."""
import os, sys, time

from gensim.models import Word2Vec

with open(sys.argv[1], encoding="utf-8") as lines:
    sentences = [line.split() for line in lines]
cpu, clock = time.process_time(), time.perf_counter()
Word2Vec(sentences, vector_size=100, window=5, min_count=1, sg=1, negative=5, epochs=5, workers=os.cpu_count())
print(time.process_time() - cpu, time.perf_counter() - clock)
