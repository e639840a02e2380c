/** Sounds, all synthesised. */

import { isSwitchedOn, setSwitch } from "../common/preferences.js";
import { words } from "./foes.js";

/** @import { Report } from "../common/protocol.js" */

const MUTED = "shamble.muted";
// A horde would otherwise play the same sound fifty times at once.
const LEAST_GAP_S = 0.06;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const busyUntil = new Map();

/** @type {Record<string, ((ctx: AudioContext) => number) | undefined>} Each gives its length. */
const SOUNDS = {
  die: (ctx) => Math.max(...[0, 0.05, 0.12].map((delay) => hiss(ctx, 3200, 0.025, 0.12, delay))),
  shot: (ctx) => hiss(ctx, 1500, 0.16, 0.45) && LEAST_GAP_S,
  strike: (ctx) => hiss(ctx, 500, 0.09, 0.3),
  blast: (ctx) => hiss(ctx, 260, 0.7, 0.9),
  wreck: (ctx) => hiss(ctx, 900, 0.9, 0.9),
  drive: (ctx) => tone(ctx, "sawtooth", 55, 125, 0.8, 0.25),
  fall: (ctx) => tone(ctx, "sine", 130, 45, 0.22, 0.3),
  count: (ctx) => tone(ctx, "square", 330, 330, 0.14, 0.2),
  seat: (ctx) => hiss(ctx, 5000, 0.04, 0.5),
  loaded: (ctx) => tone(ctx, "square", 220, 660, 0.5, 0.4) && hiss(ctx, 2400, 0.3, 0.6),
  story: (ctx) => tone(ctx, "sine", 196, 98, 1.2, 0.35),
  urgh: (ctx) => tone(ctx, "sawtooth", 150, 48, 1.2, 0.6),
  moan: (ctx) => tone(ctx, "sawtooth", 112, 72, 1.1, 0.07),
};

export const isMuted = () => isSwitchedOn(MUTED);

export function toggleMute() {
  setSwitch(MUTED, !isMuted());
}

/** Safari starts audio only during a tap or a key press, and stops it when the phone is locked. */
function wake() {
  if (isMuted()) return;
  audio ??= new AudioContext();
  // A device with nothing to play through refuses, and the game goes on in silence.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake);

/** @param {Report} report */
export function soundFor({ die, cue, crowd }) {
  playSound(die ? "die" : crowd && cue && words.undead ? "moan" : (cue?.kind ?? ""));
}

/** @param {string} name */
export function playSound(name) {
  const sound = SOUNDS[name];
  // A sound that waited for the audio to wake would play at the wrong moment.
  if (!sound || isMuted() || audio?.state !== "running") return;
  if (audio.currentTime < (busyUntil.get(name) ?? 0)) return;
  busyUntil.set(name, audio.currentTime + sound(audio));
}

/** @type {(ctx: AudioContext, pitch: number, seconds: number, volume: number, delay?: number) => number} */
function hiss(ctx, pitch, seconds, volume, delay = 0) {
  const buffer = ctx.createBuffer(1, ctx.sampleRate * seconds, ctx.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return voice(new AudioBufferSourceNode(ctx, { buffer }), pitch, seconds, volume, delay);
}

/**
 * @type {(ctx: AudioContext, type: OscillatorType, from: number, to: number, seconds: number,
 *   volume: number) => number}
 */
function tone(ctx, type, from, to, seconds, volume) {
  const source = new OscillatorNode(ctx, { type, frequency: from });
  source.frequency.exponentialRampToValueAtTime(to, ctx.currentTime + seconds);
  return voice(source, 420, seconds, volume, 0);
}

/**
 * @type {(source: AudioScheduledSourceNode, cutoff: number, seconds: number, volume: number,
 *   delay: number) => number}
 */
function voice(source, cutoff, seconds, volume, delay) {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + seconds * 0.1);
  envelope.gain.exponentialRampToValueAtTime(0.002, start + seconds);
  source
    .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: cutoff }))
    .connect(envelope)
    .connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
  return delay + seconds;
}
