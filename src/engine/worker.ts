import { runSlice } from './budget';
import { answer, prepare, type Question } from './service';

/** The longest that a cancelled question holds up the next. */
const SLICE_MS = 100;

let latest = 0;

/** A message replaces the question in hand. One with no question only cancels. */
onmessage = async ({ data }: MessageEvent<{ id: number; question?: Question }>) => {
  const { id, question } = data;
  latest = id;
  if (!question) return;
  try {
    await prepare(question.rule, async (file) => (await fetch(file)).arrayBuffer());
    for (const work = answer(question); latest === id;) {
      const { done, value } = runSlice(work, SLICE_MS);
      if (done) return postMessage({ id, answer: value });
      await new Promise((resolve) => setTimeout(resolve));
    }
  } catch {
    postMessage({ id });
  }
};
