import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, type Plugin } from "vite";

const allowed = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const inlined = (name: string) =>
  minifySync(name, readFileSync(new URL(`../src/shell/${name}`, import.meta.url), "utf8"), { compress: false }).code;

/**
 * Keeps the link busy from the first byte. The HTML itself asks for the interpreter, the largest file, and carries the
 * styles, which then arrive while that request is on its way. It also carries the scripts that tell a browser that is too
 * old, and that mend a failed start.
 */
export function quickStart(): Plugin {
  return {
    name: "quick-start",
    transformIndexHtml(html, { bundle = {}, path }) {
      if (path !== "/index.html") return html;
      const interpreter = Object.keys(bundle).find((name) => name.includes("micropython"));
      const [link = "", sheet = ""] = html.match(/<link rel="stylesheet".*?href="\.\/(.*?)">/) ?? [];
      const styles = String((bundle[sheet] as { source: string }).source);
      delete bundle[sheet];
      for (const part of Object.values(bundle)) if (part.type === "chunk") part.viteMetadata?.importedCss.delete(sheet);
      const [supported, rescue] = [inlined("supported.js"), inlined("rescue.js")];
      const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const preload = `<link rel="preload" as="fetch" crossorigin fetchpriority="low" href="./${interpreter}">`;
      return html
        .replace("default-src 'self';", `default-src 'self'; style-src 'self' ${allowed(styles)};`)
        .replace("script-src", `script-src ${allowed(supported)} ${allowed(rescue)}`)
        .replace(
          "</body>",
          () => `<script>${supported}</script><script data-files="${files.join(" ")}">${rescue}</script></body>`,
        )
        .replace(/<meta\s+http-equiv/, (policy) => preload + policy) // browsers look ahead only as far as a policy
        .replace(link, () => `<style>${styles}</style>`);
    },
  };
}
