export {
  animationFlash,
  animationTicks,
  flashCharacter,
  playAnimationSounds,
  startAnimation,
  updateScreen,
  type FlashColour,
} from './animation';
export { panTicksLeft, startPan, startPanBack, startPixelPan } from './camera';
export { faceOwnDirection } from './directions';
export { battleBackgroundHere } from './encounters';
export { moveEvent } from './events';
export { forceRoute, isAnyRouteUnderWay, releaseAllRoutes } from './forced-routes';
export { checkGameOver } from '../rules/party';
export { chipsetOf, currentMap, gridOf, loopsX, loopsY, setChipset, writableTiles } from './grid';
export { moveHero } from './hero';
export { refreshHeroSprite } from './hero-sprite';
export { mapInfo } from './map-tree';
export { eventAt, findCharacter, lastEventIdAt, placeCharacter } from './occupancy';
export { partyOwns } from './page-conditions';
export { loadEvents, refreshPagesIfNeeded, refreshPagesMidTick } from './pages';
export { panoramaOf, updatePanorama } from './panorama';
export { isPresent } from './passage';
export {
  beginShowing,
  eraseBattlePictures,
  erasePicture,
  highestPictureId,
  pictureById,
  updatePictures,
} from './pictures';
export { altitudeOf, bushDepth, groundY, screenX, screenY } from './positions';
export {
  approachTint,
  ENDLESS_SHAKE_TICKS,
  fadedFlash,
  flashScreen,
  nextShake,
  shakeScreen,
  stopFlash,
} from './screen';
export { placeHero, playMapMusic, teleportHero, travelTo } from './teleport';
export { terrainIdAt } from './tiles';
export { setTimer, stopTimer, timerSeconds, updateTimers } from './timers';
export { activePage, dueCommonAutorun, isSwitchedOn, queueEvent } from './triggers';
export { boardOrAlight, isAirshipClimbing, moveVehicle, parkVehicles, riddenVehicle } from './vehicles';
