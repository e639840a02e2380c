/** The arithmetic of the dial. Angles are in degrees. */

const QUARTER = 90;
const HALF_IN_RADIANS = Math.PI / 360;

/**
 * How far a screen is turned anticlockwise about the vertical. `alpha` alone says that only of a
 * phone that lies flat, and jumps about when one is held upright.
 * @param {{alpha: number, beta: number, gamma: number}} orientation
 * @param {number} screenAngle A screen that has rotated with the phone has made up for that much.
 */
export function headingOf({ alpha, beta, gamma }, screenAngle) {
  const [x, y] = [beta * HALF_IN_RADIANS, gamma * HALF_IN_RADIANS];
  const twist = Math.atan2(Math.sin(x) * Math.sin(y), Math.cos(x) * Math.cos(y));
  return alpha + twist / HALF_IN_RADIANS - screenAngle;
}

/** @param {number} degrees The next side of the screen, clockwise from the one nearest to it. */
export const nextSide = (degrees) =>
  ((((Math.round(degrees / QUARTER) + 1) % 4) + 4) % 4) * QUARTER;
