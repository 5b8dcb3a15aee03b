"""The peer that speed.py compares with: T5-small, fine-tuned and run on one core.

    python benchmarks/peer.py TRAIN.jsonl TEST.jsonl [STEPS]

Prints its times and its queries as JSON. It needs only the extra `peer`. STEPS cuts it short, to try it out.
The learning rate falls linearly to zero and gradients are clipped, as in Hugging Face's Trainer.
"""

import itertools
import json
import math
import random
import re
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, get_linear_schedule_with_warmup

NAME = "google-t5/t5-small"
EPOCHS, BATCH, LEARNING_RATE = 20, 16, 1e-3
LONGEST_QUERY = 160


def spaced(query):
    """With a space before each word, a name has the tokens that it has in the question, so T5 can copy it."""
    return re.sub(r"'([^']*)'", r"' \1'", query).replace("(", "( ")


def unspaced(text):
    return re.sub(r"' *([^']*)'", r"'\1'", text).replace("( ", "(")


def balanced(query):
    """T5 often miscounts the closing brackets, which anyone who used it would mend."""
    start = query.rstrip(") ")
    return start + ")" * (start.count("(") - start.count(")"))


def read_pairs(file):
    examples = map(json.loads, Path(file).read_text(encoding="utf-8").splitlines())
    return [(example["question"].lower(), spaced(example["query"])) for example in examples]


def batches(pairs):
    random.shuffle(pairs)
    return (pairs[start : start + BATCH] for start in range(0, len(pairs), BATCH))


def fine_tune(model, tokenizer, pairs, steps):
    optimizer = torch.optim.AdamW(model.parameters(), lr=LEARNING_RATE)
    schedule = get_linear_schedule_with_warmup(optimizer, 0, EPOCHS * math.ceil(len(pairs) / BATCH))
    model.train()
    for epoch in range(1 if steps else EPOCHS):
        losses = []
        for batch in itertools.islice(batches(pairs), steps):
            questions, queries = map(list, zip(*batch, strict=True))
            inputs = tokenizer(questions, text_target=queries, padding=True, return_tensors="pt")
            inputs["labels"][inputs["labels"] == tokenizer.pad_token_id] = -100  # No loss on padding.
            loss = model(**inputs).loss
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: loss {sum(losses) / len(losses):.4f}", file=sys.stderr)
    model.eval()


def translate(model, tokenizer, question):
    (tokens,) = model.generate(**tokenizer(question, return_tensors="pt"), max_length=LONGEST_QUERY)
    text = tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
    return balanced(unspaced(text))


def main(train_file, test_file, steps=None):
    steps = steps and int(steps)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    tokenizer, model = AutoTokenizer.from_pretrained(NAME), AutoModelForSeq2SeqLM.from_pretrained(NAME)

    start = time.process_time()
    fine_tune(model, tokenizer, read_pairs(train_file), steps)
    training = time.process_time() - start

    queries, latencies = [], []
    for question, _ in read_pairs(test_file)[:steps]:
        start = time.process_time()
        queries.append(translate(model, tokenizer, question))
        latencies.append(time.process_time() - start)
    print(json.dumps({"training": training, "latencies": latencies, "queries": queries}))


if __name__ == "__main__":
    main(*sys.argv[1:])
