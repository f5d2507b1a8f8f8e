const said = (id: string, at: string, text: string, rest = {}) => ({
  id,
  at,
  text,
  speaker: "user",
  session: at.slice(0, 7),
  ...rest,
});
const learnt = (id: string, at: string, text: string, source: string, quote: string) => ({
  id,
  at,
  text,
  speaker: "user",
  key: "employer",
  sources: [{ id: source, quote }],
});

/** Two sessions, a pin, and a learnt fact with an earlier value. */
export const ANN = [
  said("tern", "2025-01-06T09:00Z", "I started at Tern Logistics, driving the night van to Hull."),
  said("kettle", "2025-01-06T09:01Z", "How do I descale a kettle?"),
  said("calico", "2025-03-02T09:00Z", "I joined Calico Systems in Leeds with Odile."),
  said("dog", "2025-03-02T09:01Z", "My greyhound is called Biscuit."),
  said("vet", "2025-03-02T09:02Z", "Which vet is good with a greyhound?"),
  learnt("old-job", "2025-01-06T09:00Z", "Works at Tern Logistics.", "tern", "started at Tern Logistics"),
  learnt("job", "2025-03-02T09:00Z", "Works at Calico Systems.", "calico", "joined Calico Systems"),
  { id: "pin", text: "Answer in British English.", pinned: true, storedAt: "2025-01-01" },
];

export const notes = (count: number, rest = (_: number) => ({})) =>
  Array.from({ length: count }, (_, n) => ({
    id: `${n}`,
    text: `Garden note ${n}`,
    at: Date.UTC(2024, 0, 1 + n),
    ...rest(n),
  }));
