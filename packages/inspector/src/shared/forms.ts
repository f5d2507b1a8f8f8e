/** The page's policy forbids a form to navigate. */
export const onSubmit =
  (act: () => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    act();
  };
