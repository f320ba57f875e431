import { Icon } from "../art/icons";
import { Item } from "../menu/Menu";
import type { LessonName } from "../protocol";
import { useShell } from "../shell/context";
import { SyllabusDialog } from "./syllabus";

export function Learn() {
  const { t, send, show } = useShell();
  return (
    <SyllabusDialog title={(words) => words.learn}>
      {({ guided, lessons, puzzles, themes }, words) => (
        <>
          <div class="menu">
            <Item
              icon={guided === "done" ? "done" : "cards"}
              label={[t.exercises.guided, words.guided.actions[guided]].join(" · ")}
              note={words.guided.note}
              choose={() => send({ type: "learn", kind: "guided" })}
            />
          </div>
          <h3>{words.lessonsTitle}</h3>
          <div class="menu">
            {lessons.map(([name, done]) => (
              <button key={name} type="button" data-lesson={name} onClick={() => show(`lesson ${name}`)}>
                <Icon name={done ? "done" : "forward"} />
                <span>{words.lessons[name].title}</span>
                {done && <span class="unseen">{words.done}</span>}
              </button>
            ))}
          </div>
          <h3>{words.puzzlesTitle}</h3>
          <p class="note">{words.puzzlesNote(puzzles.filter(Boolean).length, puzzles.length)}</p>
          <div class="menu">
            <Item
              icon="eye"
              label={words.nextPuzzle}
              note={words.nextPuzzleNote}
              puzzle="next"
              choose={() => send({ type: "learn", kind: "puzzle" })}
            />
            {themes.map(([theme, solved, all]) => (
              <Item
                key={theme}
                icon={solved === all ? "done" : "forward"}
                label={words.themes[theme]}
                note={words.solvedOf(solved, all)}
                puzzle={theme}
                choose={() => send({ type: "learn", kind: "puzzle", theme })}
              />
            ))}
          </div>
          <details class="all-puzzles">
            <summary>{words.allPuzzles}</summary>
            <div class="puzzles">
              {puzzles.map((solved, place) => (
                <button
                  key={place}
                  data-puzzle={place + 1}
                  type="button"
                  class={solved ? "solved" : undefined}
                  aria-label={`${t.exercises.puzzle} ${place + 1}${solved ? t.comma + words.done : ""}`}
                  onClick={() => send({ type: "learn", kind: "puzzle", place })}
                >
                  {place + 1}
                </button>
              ))}
            </div>
          </details>
        </>
      )}
    </SyllabusDialog>
  );
}

export function Lesson({ name }: { name: LessonName }) {
  const { send } = useShell();
  return (
    <SyllabusDialog title={(words) => words.lessons[name].title}>
      {({ lessons }, words) => (
        <>
          <p class="lesson">{words.lessons[name].idea}</p>
          <button
            type="button"
            class="button main"
            data-lesson={name}
            onClick={() =>
              send({ type: "learn", kind: "lesson", place: lessons.findIndex(([other]) => other === name) })
            }
          >
            {words.start}
          </button>
        </>
      )}
    </SyllabusDialog>
  );
}
