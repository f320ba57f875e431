import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/**
 * Keeps the link busy from the first byte. The HTML itself asks for the interpreter, the largest file, and carries the
 * styles, which then arrive while that request is on its way.
 */
export function quickStart(): Plugin {
  return {
    name: "quick-start",
    transformIndexHtml(html, { bundle = {} }) {
      const interpreter = Object.keys(bundle).find((name) => name.includes("micropython"));
      const [link = "", sheet = ""] = html.match(/<link rel="stylesheet".*?href="\.\/(.*?)">/) ?? [];
      const styles = String((bundle[sheet] as { source: string }).source);
      const digest = createHash("sha256").update(styles).digest("base64");
      delete bundle[sheet];
      const preload = `<link rel="preload" as="fetch" crossorigin fetchpriority="low" href="./${interpreter}">`;
      return html
        .replace("default-src 'self';", `default-src 'self'; style-src 'self' 'sha256-${digest}';`)
        .replace(/<meta\s+http-equiv/, (policy) => preload + policy) // browsers look ahead only as far as a policy
        .replace(link, () => `<style>${styles}</style>`);
    },
  };
}
