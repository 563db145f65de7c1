import { m } from './name-messages';
import { pictureFor, type Picture, type Settings } from './settings';

/** With the children's picture, no text speaks of hanging. It may have a soft hyphen. */
export const nameOnStage = (picture: Picture): string => m[picture]();

export const gameNameFor = (settings: Settings, picture = pictureFor(settings)): string =>
  nameOnStage(picture).replace('\u00ad', '');
