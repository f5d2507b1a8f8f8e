import type { VNode } from "preact";
import { Text } from "../shared/text.tsx";

type Props = { question: string; suggestions: string[]; onChange(question: string): void };

export const Question = ({ question, suggestions, onChange }: Props): VNode => (
  <section class="question">
    <label class="field">
      Ask, and see what a model gets to read
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        placeholder="Type a message"
        value={question}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
    <ul class="suggestions" aria-label="Suggested messages">
      {suggestions.map((text) => (
        <li key={text}>
          <button type="button" aria-pressed={text === question} onClick={() => onChange(text)}>
            <Text>{text}</Text>
          </button>
        </li>
      ))}
    </ul>
  </section>
);
