/** The text, with each range of ranks, such as 9–K, kept on one line, and no Chinese character alone on the last. */
export const unbroken = (text: string) =>
  text.split(/(\w+–\w+|\p{Script=Han}{2}\p{P}*$)/u).map((part, place) =>
    place % 2 ? (
      <span key={place} class="whole">
        {part}
      </span>
    ) : (
      part
    ),
  );

/** A paragraph of such text. */
export const Sentence = ({ children, class: kind }: { children: string; class?: string }) => (
  <p class={kind}>{unbroken(children)}</p>
);
