import { Icon, type IconName } from "../art/icons";
import { useShell } from "../shell/context";
import { Dialog } from "./Dialog";

export function Menu({ dailyTried }: { dailyTried: boolean }) {
  const { t, send, set, show, settings } = useShell();
  const items: [IconName, string, () => void, string?][] = [
    ["calendar", t.daily, () => send({ type: "daily" }), dailyTried ? t.dailyAgain : t.dailyNote],
    ["number", t.openDeal, () => show("deal")],
    ["list", t.log, () => show("log")],
    ["chart", t.statistics.title, () => show("statistics")],
    ["sliders", t.settings.title, () => show("settings")],
    [settings.sound ? "sound" : "mute", settings.sound ? t.mute : t.unmute, () => set("sound", !settings.sound)],
  ];
  return (
    <Dialog title={t.menu}>
      <div class="menu">
        {items.map(([icon, label, choose, note], place) => (
          <button type="button" key={place} onClick={choose}>
            <Icon name={icon} />
            <span>
              {label}
              {note && <small>{note}</small>}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
