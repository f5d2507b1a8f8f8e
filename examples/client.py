"""Gives a Python assistant a memory. It needs only the standard library.

    export MEMLAB_TOKEN=$(openssl rand -hex 24)
    memlab serve &
    python3 examples/client.py
"""

import json
import os
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL = os.environ.get("MEMLAB_URL", "http://127.0.0.1:7357")
HEADERS = {"Authorization": f"Bearer {os.environ['MEMLAB_TOKEN']}", "Content-Type": "application/json"}


def memlab(method, **fields):
    try:
        with urlopen(Request(f"{URL}/v1/{method}", json.dumps(fields).encode(), HEADERS)) as response:
            return json.load(response)
    except HTTPError as failure:
        raise RuntimeError("{code}: {message}".format(**json.load(failure)["error"])) from None


user = "python-example"
memlab("add", user=user, memories=[{"text": "Answer in British English", "pinned": True}])

# After each reply, record the chat. Only its new turns are stored.
monday = [
    {"role": "user", "content": "I'm allergic to peanuts."},
    {"role": "assistant", "content": "I'll keep that in mind."},
]
memlab("record", user=user, session="monday", messages=monday)

# Before each reply, prepare it, and send the messages that come back to your model.
friday = [{"role": "user", "content": "What am I allergic to?"}]
turn = memlab("prepare", user=user, session="friday", messages=friday, budget=2000)
print(turn["messages"][-1]["content"])

print("Forgot", memlab("forget", user=user, all=True))
