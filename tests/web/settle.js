/** Runs in the page. The game refuses presses on what has been there for less than 400 ms, which it counts by its frames. */
export async function settle() {
  const frames = async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  };
  await frames();
  await new Promise((resolve) => setTimeout(resolve, 400));
  await frames();
}
