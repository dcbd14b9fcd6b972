export * from '../../core/layers';
