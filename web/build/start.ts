import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, type Plugin } from "vite";

const allowed = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * Keeps the link busy from the first byte. The HTML itself asks for the interpreter, the largest file, and carries the
 * styles, which then arrive while that request is on its way. It also carries the script that mends a failed start.
 */
export function quickStart(): Plugin {
  return {
    name: "quick-start",
    transformIndexHtml(html, { bundle = {} }) {
      const interpreter = Object.keys(bundle).find((name) => name.includes("micropython"));
      const [link = "", sheet = ""] = html.match(/<link rel="stylesheet".*?href="\.\/(.*?)">/) ?? [];
      const styles = String((bundle[sheet] as { source: string }).source);
      delete bundle[sheet];
      const rescue = minifySync("rescue.js", readFileSync(new URL("../src/shell/rescue.js", import.meta.url), "utf8"));
      const files = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const preload = `<link rel="preload" as="fetch" crossorigin fetchpriority="low" href="./${interpreter}">`;
      return html
        .replace("default-src 'self';", `default-src 'self'; style-src 'self' ${allowed(styles)};`)
        .replace("script-src", `script-src ${allowed(rescue.code)}`)
        .replace("</body>", () => `<script data-files="${files.join(" ")}">${rescue.code}</script></body>`)
        .replace(/<meta\s+http-equiv/, (policy) => preload + policy) // browsers look ahead only as far as a policy
        .replace(link, () => `<style>${styles}</style>`);
    },
  };
}
