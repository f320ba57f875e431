import { useState } from "preact/hooks";
import { IconButton } from "../art/icons";
import { useDialogShell } from "../dialogs/texts";
import { DailyItem, Item } from "../menu/Menu";
import type { Screen, Syllabus } from "../protocol";
import type { TeachingTexts } from "../texts/en";
import { dateOf } from "../texts/numbers";
import { SyllabusDialog } from "./syllabus";

function Calendar({ syllabus, words }: { syllabus: Syllabus; words: TeachingTexts }) {
  const { t } = useDialogShell();
  const [back, setBack] = useState(0);
  const today = dateOf(syllabus.today);
  const first = new Date(today.getFullYear(), today.getMonth() - back, 1);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const month = first.getFullYear() * 10000 + (first.getMonth() + 1) * 100;
  const weekday = (day: number) => new Date(2024, 0, 1 + day).toLocaleDateString(t.code, { weekday: "narrow" });
  return (
    <section class="calendar">
      <header>
        <IconButton icon="back" label={words.months[0]} onClick={() => setBack(back + 1)} />
        <h3>{first.toLocaleDateString(t.code, { year: "numeric", month: "long" })}</h3>
        <IconButton icon="forward" label={words.months[1]} off={!back} onClick={() => setBack(Math.max(0, back - 1))} />
      </header>
      <div aria-hidden="true">
        {[0, 1, 2, 3, 4, 5, 6].map((day) => (
          <small key={day}>{weekday(day)}</small>
        ))}
      </div>
      <ol>
        {Array.from({ length }, (_, before) => {
          const date = month + before + 1;
          const [deal, puzzle] = [syllabus.deal_days.includes(date), syllabus.puzzle_days.includes(date)];
          return (
            <li
              key={date}
              class={`${deal ? "deal" : ""} ${puzzle ? "puzzle" : ""}`}
              aria-current={date === syllabus.today ? "date" : undefined}
              style={before ? undefined : { gridColumn: ((first.getDay() + 6) % 7) + 1 }}
            >
              {before + 1}
              <span class="unseen">{[deal && t.daily, puzzle && t.exercises.daily].filter(Boolean).join(t.comma)}</span>
            </li>
          );
        })}
      </ol>
      <p class="note key" aria-hidden="true">
        <span class="deal">{t.daily}</span>
        <span class="puzzle">{t.exercises.daily}</span>
      </p>
    </section>
  );
}

export function Today({ screen }: { screen: Screen }) {
  const { t, send } = useDialogShell();
  return (
    <SyllabusDialog title={() => t.today}>
      {(syllabus, words) => {
        const solved = syllabus.puzzle_days.includes(syllabus.today);
        return (
          <>
            <div class="menu">
              <DailyItem icon={syllabus.deal_days.includes(syllabus.today) ? "done" : "cards"} state={screen.daily} />
              <Item
                icon={solved ? "done" : "eye"}
                label={t.exercises.daily}
                note={solved ? words.solvedToday : words.puzzleNote}
                choose={() => send({ type: "learn", kind: "puzzle", place: syllabus.daily_puzzle })}
              />
            </div>
            <p class="days">{words.streak(syllabus.streak)}</p>
            <Calendar syllabus={syllabus} words={words} />
          </>
        );
      }}
    </SyllabusDialog>
  );
}
