export * from '../../engines/rm2k/playback/files/assets';
export { FileIndex } from './file-index';
export { languagesOf, RtpFinder, type AssetName, type FoundAsset } from '../../engines/rm2k/playback/files/rtp';
export { joinNames, listedVolume, type ListedFile, type Volume } from './volume';
export { zipVolume } from './zip-volume';
