// The site's root leads to the course in the first of the visitor's languages that it has.
import { all } from "./dom";

const courses = all(document, ".languages a") as HTMLAnchorElement[];
const primary = (tag: string): string | undefined => tag.split("-")[0];
const known = navigator.languages.flatMap((tag) => courses.filter((course) => primary(course.hreflang) === primary(tag)));
const course = known[0] ?? courses[0];
if (course) location.replace(course.href);
