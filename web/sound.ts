// Plays the sounds, and has the switch that mutes them.
import loss from "../sounds/loss.wav";
import match1 from "../sounds/match-1.wav";
import match2 from "../sounds/match-2.wav";
import match3 from "../sounds/match-3.wav";
import match4 from "../sounds/match-4.wav";
import match5 from "../sounds/match-5.wav";
import special from "../sounds/special.wav";
import win from "../sounds/win.wav";
import { icon, iconButton } from "./icons.js";
import { recall, store } from "./storage.js";
import { texts } from "./texts.js";

const FILES = { loss, match1, match2, match3, match4, match5, special, win };
const RISING_MATCHES = ["match1", "match2", "match3", "match4"] as const;

export type Sound = keyof typeof FILES;

let audio: AudioContext | undefined;
const buffers = new Map<string, AudioBuffer>();

function isMuted(): boolean {
  return recall<boolean>("muted") === true;
}

async function wake(): Promise<void> {
  if (audio) return audio.resume();
  audio = new AudioContext();
  for (const [name, bytes] of Object.entries(FILES))
    buffers.set(name, await audio.decodeAudioData(bytes.slice().buffer));
}

/** Sound may start only at a touch or a key, and iOS stops it again with each change of tab. */
export function startSoundAtInput(): void {
  const onInput = (): void => {
    const allowed = !("userActivation" in navigator) || navigator.userActivation.hasBeenActive;
    // Without a sound device the game is silent, and no worse.
    if (allowed && audio?.state !== "running") wake().catch(() => undefined);
  };
  for (const type of ["pointerup", "keydown"]) addEventListener(type, onInput, { capture: true });
}

/** The sound of a match rises with the steps of a cascade, which count from 1. */
export function soundOfMatch(step: number): Sound {
  return RISING_MATCHES[Math.max(step - 1, 0)] ?? "match5";
}

export function playSound(sound: Sound): void {
  const buffer = buffers.get(sound);
  if (audio?.state !== "running" || !buffer || isMuted()) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

export function soundSwitch(): HTMLButtonElement {
  const show = (): void => {
    made.setAttribute("aria-pressed", String(!isMuted()));
    made.replaceChildren(icon(isMuted() ? "muted" : "sound"));
  };
  const made = iconButton("sound", texts.sound, () => {
    store("muted", !isMuted());
    show();
  });
  show();
  return made;
}
