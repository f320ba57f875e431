// A page translator replaces text nodes with its own, and Preact would go on writing to the old ones, unseen.
// So every text is written as the whole content of an element.

import { type ComponentChild, Fragment, h, options } from "preact";

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";
const isNothing = (child: unknown) => child == null || typeof child === "boolean";

function wrapped(child: ComponentChild): ComponentChild {
  return Array.isArray(child)
    ? child.map(wrapped)
    : isText(child) && String(child).trim()
      ? h("span", null, child)
      : child;
}

export function outliveTranslators(): void {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const { type } = vnode;
    const props: { children?: ComponentChild; textContent?: string } = vnode.props;
    if ((typeof type === "string" && type !== "text") || type === Fragment) {
      const children = [props.children].flat().filter((child) => !isNothing(child));
      if (type !== Fragment && children.length && children.every(isText)) {
        Object.assign(props, { textContent: children.join(""), children: undefined });
      } else props.children = wrapped(props.children);
    }
    earlier?.(vnode);
  };
}
