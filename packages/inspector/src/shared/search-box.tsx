import type { VNode } from "preact";

/** The server takes no more. */
const LONGEST_SEARCH = 512;

/** `label` is for a box that stands in no `<label>`. */
type Props = { label?: string; placeholder: string; value: string; onChange(value: string): void };

export const SearchBox = ({ label, placeholder, value, onChange }: Props): VNode => (
  <input
    type="search"
    aria-label={label}
    placeholder={placeholder}
    maxLength={LONGEST_SEARCH}
    value={value}
    onInput={({ currentTarget }) => onChange(currentTarget.value)}
  />
);
