/** The text, with each range of ranks, such as 9–K, kept on one line. */
export const unbroken = (text: string) =>
  text.split(/(\w+–\w+)/).map((part, place) =>
    place % 2 ? (
      <span key={place} class="whole">
        {part}
      </span>
    ) : (
      part
    ),
  );
