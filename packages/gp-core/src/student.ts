// Student's t distribution, for whole degrees of freedom.

/** The t that holds `level` of the probability between −t and t. */
export function studentInterval(level: number, degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 52; step++) {
    const middle = (low + high) / 2;
    if (shareWithin(middle, degrees) < level) low = middle;
    else high = middle;
  }
  return Math.sqrt(degrees) * Math.tan(high);
}

/** P(|T| < √ν tan θ), a finite series: Abramowitz & Stegun, 26.7.3 and 26.7.4. */
function shareWithin(angle: number, degrees: number): number {
  const cosine = Math.cos(angle);
  const isOdd = degrees % 2 === 1;
  let sum = 0;
  for (let power = degrees % 2, term = cosine ** power; power < degrees - 1; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}
